/** Notices that wait for an answer. They take room of their own, so they never cover a card. */

import { focusBoard } from "../board/places.js";
import { byId, html } from "../dom.js";
import { viewChanged } from "../game/state.js";
import { text } from "../text/en.js";
import { button, tool } from "./controls.js";
import { announce, withSuits } from "./messages.js";

/** @type {Map<string, {element: HTMLElement, untilMove: boolean}>} */
const shown = new Map();

viewChanged.on((_, { moved }) => {
  for (const [name, { untilMove }] of shown) if (moved && untilMove) closeNotice(name);
});

/**
 * @param {string} name A notice replaces any other of its name.
 * @param {string} message
 * @param {{actions?: import("./controls.js").Action[], untilMove?: boolean}} [how]
 */
export function showNotice(name, message, { actions = [], untilMove = false } = {}) {
  closeNotice(name);
  const buttons = actions.map(({ label, run }, index) =>
    button(label, run, index ? "" : "primary"),
  );
  const element = html(
    "div",
    { class: "notice", "data-notice": name },
    html("p", {}, ...withSuits(message)),
    buttons.length > 0 && html("div", { class: "actions" }, ...buttons),
    tool("close", text.dismiss, () => closeNotice(name)),
  );
  byId("dock").append(element);
  shown.set(name, { element, untilMove });
  announce(message);
}

/** @param {string} name */
export function closeNotice(name) {
  takeAway(shown.get(name)?.element);
  shown.delete(name);
}

/**
 * Removes something from the dock without stranding the keyboard's focus.
 * @param {HTMLElement | undefined} element
 */
export function takeAway(element) {
  if (element?.contains(document.activeElement)) focusBoard();
  element?.remove();
}
