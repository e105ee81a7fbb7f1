/**
 * The message area: the row under the table that messages, notices and captions share. Only the
 * newest is visible, so the row never grows and the table never changes size.
 */

import { byId, html, setAttribute, setChildren } from "./dom.js";
import { removeKeepingFocus } from "./focus.js";

/**
 * Makes a box of the message area the visible one.
 * @param {HTMLElement} box
 */
export function bringToFront(box) {
  box.dataset.order = String(Math.max(0, ...boxesInUse().map(orderOf)) + 1);
  updateMessageArea();
}

/**
 * Puts a box behind all others, so that it shows only once they are gone.
 * @param {HTMLElement} box
 */
export function sendToBack(box) {
  box.dataset.order = "0";
  updateMessageArea();
}

/**
 * Removes an element from the message area, and reveals what was behind it.
 * @param {Element | null} element
 */
export function removeFromMessageArea(element) {
  if (!element) return;
  removeKeepingFocus(element);
  updateMessageArea();
}

/** Returns whether a message, a notice or a caption is showing. */
export function isMessageAreaInUse() {
  return boxesInUse().length > 0;
}

/**
 * Shows an offer, such as today's deal, whenever the message area is otherwise empty.
 * @param {string} name Replaces any earlier offer of this name.
 * @param {import("./dom.js").Child[]} children With none, the offer is withdrawn.
 */
export function showIdleOffer(name, ...children) {
  const row = byId("idle-offers");
  const offer =
    row.querySelector(`[data-offer="${name}"]`) ??
    row.appendChild(html("div", { "data-offer": name }));
  if (children.some(Boolean)) setChildren(offer, ...children);
  else removeKeepingFocus(offer);
}

/**
 * Hides all but the front box, and lists the newest bar's parts in `data-bar` for the style sheets.
 */
export function updateMessageArea() {
  const area = byId("message-area");
  const front = boxesInUse().sort((one, other) => orderOf(other) - orderOf(one))[0];
  for (const box of area.querySelectorAll(".message-box"))
    box.toggleAttribute("data-covered", box !== (front ?? byId("idle-offers")));
  const bar = [...area.querySelectorAll(".bar")].at(-1);
  const parts = ["gauge", "controls"].filter((part) => bar?.querySelector(`.bar-${part}`));
  setAttribute(byId("app"), "data-bar", bar ? parts.join(" ") : null);
}

function boxesInUse() {
  return [...byId("message-area").querySelectorAll("#message:not(:empty), .notice, .caption")];
}

/** @param {Element} box */
function orderOf(box) {
  return Number(box.getAttribute("data-order"));
}
