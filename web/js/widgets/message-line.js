/** Passing text, in the row of words. */

import { announce } from "./announcer.js";
import { button } from "./controls.js";
import { bringToFront, isDockInUse, restack, sendToBack } from "./dock.js";
import { byId, html, setChildren } from "./dom.js";
import { drawn } from "./phrases.js";

const SHOWN_MS = 5000;

export function createMessageLine() {
  const line = byId("message");
  let timer = 0;

  /**
   * @param {import("../text/translate.js").Text} message
   * @param {object} [how]
   * @param {import("./controls.js").Action} [how.action]
   * @param {boolean} [how.stay] Until the next move, and not just for a few seconds.
   * @param {boolean} [how.silent] For progress, which would drown a screen reader.
   * @param {boolean} [how.behind] Waits behind any notice, which matters more.
   * @returns {() => void} Takes these words away, unless others have replaced them.
   */
  function say(message, { action, stay, silent, behind } = {}) {
    clearTimeout(timer);
    const words = html("p", { "aria-hidden": "true" }, drawn(message));
    // Keeping the button keeps the focus on it, and lets a press that spans an update count.
    const held = line.querySelector("button");
    if (action && silent && held?.textContent === action.label) line.firstChild?.replaceWith(words);
    else setChildren(line, words, action && button(action.label, action.run, "quiet"));
    (behind ? sendToBack : bringToFront)(line);
    if (!silent) announce(message);
    if (!stay) timer = window.setTimeout(clear, SHOWN_MS);
    return () => {
      if (words.isConnected) clear();
    };
  }

  function clear() {
    clearTimeout(timer);
    if (!line.hasChildNodes()) return;
    line.replaceChildren();
    restack();
  }

  return { say, clear, isShown: isDockInUse };
}
