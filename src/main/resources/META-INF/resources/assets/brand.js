// @ts-check
// Keeps each colour's picker and text in step, and turns the preview to the scene that is being changed.

const kit = document.getElementById("kit");

kit?.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) {
    return;
  }
  const text = document.getElementById(target.dataset.for ?? "");
  const picker = kit.querySelector(`[data-for="${target.id}"]`);
  if (text instanceof HTMLInputElement) {
    text.value = target.value;
  } else if (picker instanceof HTMLInputElement && /^#[0-9a-f]{6}$/i.test(target.value)) {
    picker.value = target.value;
  }
  const view = kit.querySelector(`[name="view"][value="${target.id === "closing" ? "closing" : "scene"}"]`);
  if (view instanceof HTMLInputElement && target.type !== "radio") {
    view.checked = true;
  }
  // A file is uploaded first, and the answer asks for the preview.
  if (target.type !== "file") {
    document.body.dispatchEvent(new Event("brand-changed"));
  }
});
