// @ts-check
// The chat page without reloads. The studio renders every message; only the reply being written is made here, as text.

// Browsers keep scripts for a day, so the page names the two modules by addresses that change with them.
const modules = document.getElementById("chat-script")?.dataset ?? {};
/** @type {[typeof import("./chat-api.js"), typeof import("./chat-thread.js")]} */
const [api, thread] = await Promise.all([import(modules.api ?? ""), import(modules.thread ?? "")]);

/** Not everything that joins a conversation is an event, and a proxy may hold the stream back. */
const POLL_MILLIS = 4000;
const EVENT_PAUSE_MILLIS = 250;

const { part } = thread;
const place = part("chat").dataset;
const composer = /** @type {HTMLFormElement} */ (part("composer"));
const box = /** @type {HTMLTextAreaElement} */ (part("text"));
const limit = Number(box.dataset.limit);
const hasKeyboard = matchMedia("(any-pointer: fine)").matches;

let turnsUnderWay = 0;
/** @type {Promise<void>} */
let refreshing = Promise.resolve();

/** @param {string[][]} more */
function query(more = []) {
  const { agent = "", channel = "", conversation = "" } = place;
  return new URLSearchParams([...Object.entries({ agent, channel, conversation }), ...more]);
}

/** @param {unknown} [failure] none, to take the last one away */
function complain(failure) {
  const trouble = part("chat-trouble");
  trouble.hidden = !failure;
  trouble.textContent = failure instanceof Error ? failure.message : "";
}

/** One at a time, so that no message is added twice. After a failure, the next one asks for the same. */
function refresh() {
  refreshing = refreshing.then(fetchNews).catch(() => {});
  return refreshing;
}

async function fetchNews() {
  const news = await api.rendered(`/director/news?${query(thread.held())}`);
  if (news && thread.merge(news)) {
    await fetchNews();
  }
}

// What is typed

/** @param {(store: Storage, key: string) => void} use */
function withDrafts(use) {
  try {
    use(sessionStorage, `bowerbird-draft/${place.agent}`);
  } catch {
    // The browser allows no storage. The text still stays in its box.
  }
}

function typed() {
  withDrafts((store, key) => store.setItem(key, box.value));
  const hint = part("composer-hint");
  const keys = hasKeyboard ? "Enter sends. Shift+Enter begins a new line." : "";
  hint.textContent = box.value.length > 0.9 * limit ? `${box.value.length} of ${limit} characters` : keys;
  hint.className = box.value.length > limit ? "error" : "hint";
}

// Sending

/** The text leaves its box only when the studio has stored it. */
async function send() {
  if (box.readOnly || !box.value.trim()) {
    return;
  }
  box.readOnly = true;
  complain();
  try {
    if (box.value.length > limit) {
      throw new Error(`A message has at most ${limit} characters. Put a long text in the library.`);
    }
    if (place.conversation === "new") {
      place.conversation = await api.begin(place.agent ?? "", place.channel ?? "");
      history.replaceState(null, "", `/director?${query()}`);
    }
    const turn = await api.send(place.conversation ?? "", box.value);
    box.value = "";
    typed();
    // The turn tells of the absence itself.
    document.getElementById("away")?.remove();
    void listen(turn);
  } catch (failure) {
    complain(failure);
  } finally {
    box.readOnly = false;
  }
}

/** @param {AsyncGenerator<import("./chat-api.js").TurnNews>} turn */
async function listen(turn) {
  const draft = part("draft-text");
  let ended = false;
  turnsUnderWay += 1;
  part("draft").hidden = false;
  part("chat-scroll").scrollTop = 0;
  part("announcer").textContent = "Sent. The director is answering.";
  try {
    for await (const news of turn) {
      if (news.type === "delta") {
        draft.textContent = (news.afresh ? "" : draft.textContent) + news.text;
      } else {
        ended = news.type === "end";
        await refresh();
        draft.textContent = "";
      }
    }
  } catch {
    // The same as a stream that stops short.
  }
  turnsUnderWay -= 1;
  part("draft").hidden = turnsUnderWay === 0;
  part("announcer").textContent = "";
  if (!ended) {
    draft.textContent = "";
    complain(new Error("The connection broke. Your message is stored, and the answer will appear here if there is one."));
  }
}

/**
 * @param {HTMLElement} card
 * @param {boolean} confirm
 */
async function answer(card, confirm) {
  const buttons = card.querySelectorAll("button");
  card.focus({ preventScroll: true });
  buttons.forEach((button) => (button.disabled = true));
  complain();
  await api.answer(card.dataset.confirmation ?? "", confirm).catch(complain);
  await refresh();
  buttons.forEach((button) => (button.disabled = false));
}

box.addEventListener("input", typed);

// On a touch keyboard, which has no Shift+Enter, Enter begins a new line.
box.addEventListener("keydown", (event) => {
  const touchOnly = !hasKeyboard && matchMedia("(pointer: coarse)").matches;
  if (event.key === "Enter" && !event.shiftKey && !event.isComposing && !touchOnly) {
    event.preventDefault();
    void send();
  }
});

part("chat").addEventListener("submit", (event) => {
  const card = event.submitter?.closest("[data-confirmation]");
  if (event.target === composer) {
    event.preventDefault();
    void send();
  } else if (card instanceof HTMLElement) {
    event.preventDefault();
    void answer(card, event.submitter?.getAttribute("value") === "confirm");
  }
});

part("older-link").addEventListener("click", async (event) => {
  const link = event.target;
  if (link instanceof HTMLAnchorElement) {
    event.preventDefault();
    const page = await api.rendered(link.href).catch(complain);
    // After a double click, the first answer has taken the link away.
    if (page && link.isConnected) {
      thread.prepend(page);
    }
  }
});

// Hearing of what happens elsewhere

/** @type {EventSource | undefined} */
let events;
/** @type {number | undefined} */
let nudge;

/** A hidden tab gives its connection back, as a browser has only six for the studio. */
function follow() {
  events?.close();
  if (!document.hidden) {
    events = new EventSource(`/api/v1/events?bandwidth=minimal&after=${place.seen}`);
    events.addEventListener("message", () => {
      nudge ??= window.setTimeout(() => {
        nudge = undefined;
        void refresh();
      }, EVENT_PAUSE_MILLIS);
    });
  }
}

async function poll() {
  if (!document.hidden) {
    await refresh();
  }
  setTimeout(poll, POLL_MILLIS);
}

document.addEventListener("visibilitychange", follow);
withDrafts((store, key) => (box.value ||= store.getItem(key) ?? ""));
typed();
if (hasKeyboard) {
  box.focus();
}
follow();
void poll();
place.ready = "";

export {};
