/** The line of text beside the board, and what a screen reader is told. */

import { suitIcon } from "../board/faces.js";
import { byId, html, setChildren } from "../dom.js";
import { viewChanged } from "../game/state.js";
import { text } from "../text/en.js";
import { SUIT_SYMBOLS } from "../text/words.js";
import { button } from "./controls.js";

const SHOWN_MS = 5000;
const ANNOUNCEMENTS_KEPT = 3;

let timer = 0;

export function setUpMessages() {
  viewChanged.on((_, { moved }) => moved && clearMessage());
}

/**
 * @param {string} message
 * @param {object} [how]
 * @param {import("./controls.js").Action} [how.action]
 * @param {boolean} [how.stay] Until the next move, and not just for a few seconds.
 * @param {boolean} [how.silent] For progress, which would drown a screen reader.
 */
export function say(message, { action, stay, silent } = {}) {
  clearTimeout(timer);
  const line = byId("message");
  const words = html("p", { "aria-hidden": "true" }, ...withSuits(message));
  // Keeping the button keeps the focus on it, and lets a press that spans an update count.
  const held = line.querySelector("button");
  if (action && silent && held?.textContent === action.label) line.firstChild?.replaceWith(words);
  else setChildren(line, words, action && button(action.label, action.run, "quiet"));
  if (!silent) announce(message);
  if (!stay) timer = window.setTimeout(clearMessage, SHOWN_MS);
}

export function clearMessage() {
  clearTimeout(timer);
  byId("message").replaceChildren();
}

export function isMessageShown() {
  return byId("message").hasChildNodes();
}

/**
 * Each is a new element, so that the same words twice are read twice.
 * @param {string} message
 */
export function announce(message) {
  const announcer = byId("announcer");
  announcer.append(html("p", {}, text.spoken(message)));
  if (announcer.childElementCount > ANNOUNCEMENTS_KEPT) announcer.firstElementChild?.remove();
}

/**
 * Draws the suits in a sentence as paths, since some systems would show them as emoji.
 * @param {string} sentence
 */
export function withSuits(sentence) {
  return sentence.split(/((?:10|[2-9AJQK])[♣♦♥♠])/).map((part, index) => {
    const symbol = part.slice(-1);
    const suit = Object.keys(SUIT_SYMBOLS).find((letter) => SUIT_SYMBOLS[letter] === symbol);
    if (index % 2 === 0 || !suit) return part;
    const unseen = html("span", { class: "unseen" }, symbol);
    return html("b", { class: "card-name" }, part.slice(0, -1), suitIcon(suit), unseen);
  });
}
