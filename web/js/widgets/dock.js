/**
 * The row of words under the table. Messages, notices and a bar's caption share it, and the newest
 * is in front, so the row never grows and the table never changes size.
 */

import { byId, html, setAttribute, setChildren } from "./dom.js";
import { takeAway } from "./focus.js";

/** @param {HTMLElement} words */
export function bringToFront(words) {
  words.dataset.order = String(Math.max(0, ...wordsInUse().map(orderOf)) + 1);
  restack();
}

/** @param {HTMLElement} words */
export function sendToBack(words) {
  words.dataset.order = "0";
  restack();
}

/** @param {Element | null} element */
export function removeFromDock(element) {
  if (!element) return;
  takeAway(element);
  restack();
}

export function isDockInUse() {
  return wordsInUse().length > 0;
}

/**
 * Quiet offers, for while the row has nothing else to say.
 * @param {string} name
 * @param {import("./dom.js").Child[]} children With none, the offer is withdrawn.
 */
export function showAtRest(name, ...children) {
  const row = byId("at-rest");
  const offer =
    row.querySelector(`[data-offer="${name}"]`) ??
    row.appendChild(html("div", { "data-offer": name }));
  if (children.some(Boolean)) setChildren(offer, ...children);
  else takeAway(offer);
}

/** Shows the newest words, and tells the style sheet what the newest bar stands in for. */
export function restack() {
  const dock = byId("dock");
  const front = wordsInUse().sort((one, other) => orderOf(other) - orderOf(one))[0];
  for (const words of dock.querySelectorAll(".words"))
    words.toggleAttribute("data-covered", words !== (front ?? byId("at-rest")));
  const bar = [...dock.querySelectorAll(".bar")].at(-1);
  const parts = ["gauge", "controls", "close"].filter((part) => bar?.querySelector(`.bar-${part}`));
  setAttribute(byId("app"), "data-bar", bar ? parts.join(" ") : null);
}

function wordsInUse() {
  const selector =
    "#message:not(:empty), .notice, .caption, .bar:not(:has(~ .bar)) .words:not(:empty)";
  return [...byId("dock").querySelectorAll(selector)];
}

/** @param {Element} words */
function orderOf(words) {
  return Number(words.getAttribute("data-order"));
}
