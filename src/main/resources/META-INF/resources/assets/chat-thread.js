// @ts-check
// Merges what the studio rendered into the chat page. Nothing here makes markup out of text.

/**
 * @param {string} id
 * @param {Document} [page]
 * @returns {HTMLElement}
 */
export function part(id, page = document) {
  const found = page.getElementById(id);
  if (!found) {
    throw new Error("The page is out of date. Reload it; what you typed is kept.");
  }
  return found;
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement[]}
 */
function all(selector, within = document) {
  return [...within.querySelectorAll(selector)].filter((element) => element instanceof HTMLElement);
}

/** @returns {string[][]} the query that tells the studio what the page has already */
export function held() {
  return [
    ["after", all("#entries > li").at(-1)?.dataset.number ?? "0"],
    ["seen", part("chat").dataset.seen ?? "0"],
    ...all("[data-unsettled]").map((card) => ["open", card.dataset.confirmation ?? ""]),
  ];
}

/**
 * @param {Document} news
 * @returns {boolean} whether it had messages, so that more may follow
 */
export function merge(news) {
  const entries = all("#entries > li", news);
  all("[data-confirmation]", news).forEach(update);
  part("entries").append(...entries);
  part("elsewhere").append(...all("#elsewhere > *", news).filter((card) => copiesOf(card).length === 0));
  dropDoubles();
  all("[data-part]", news).forEach(renew);
  part("chat-title").textContent = part("chat-title", news).textContent;
  part("chat").dataset.seen = part("news", news).dataset.seen;
  if (entries.length > 0) {
    document.getElementById("chat-empty")?.remove();
  }
  return entries.length > 0;
}

/** @param {Document} page one of older messages */
export function prepend(page) {
  const entries = all("#entries > li", page);
  part("older").prepend(...entries);
  part("older-link").replaceChildren(...part("older-link", page).childNodes);
  dropDoubles();
  (part("older-link").querySelector("a") ?? part("chat-scroll")).focus({ preventScroll: true });
}

/**
 * @param {HTMLElement} card
 * @param {ParentNode} [within]
 */
function copiesOf(card, within = document) {
  return all("[data-confirmation]", within).filter((other) => other.dataset.confirmation === card.dataset.confirmation);
}

/** @param {HTMLElement} card */
function update(card) {
  for (const old of copiesOf(card).filter((copy) => copy.dataset.state !== card.dataset.state)) {
    const fresh = /** @type {HTMLElement} */ (card.cloneNode(true));
    const focused = old.contains(document.activeElement);
    old.replaceWith(fresh);
    if (focused) {
      fresh.focus({ preventScroll: true });
    }
  }
}

/** A confirmation stands by itself only until the message that asked for it is on the page. */
function dropDoubles() {
  all("#elsewhere > *")
    .filter((card) => copiesOf(card).length > 1)
    .forEach((card) => card.remove());
}

/** @param {HTMLElement} fresh a part of the panel, which is left alone while the owner is using it */
function renew(fresh) {
  const old = document.getElementById(fresh.id);
  if (old && !old.isEqualNode(fresh) && !old.matches(":focus-within, :has([open])")) {
    old.replaceWith(fresh);
  }
}
