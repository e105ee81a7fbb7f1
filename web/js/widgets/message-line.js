/** Temporary messages in the message area. */

import { announce } from "./announcer.js";
import { button } from "./controls.js";
import { byId, html, setChildren } from "./dom.js";
import { bringToFront, isMessageAreaInUse, sendToBack, updateMessageArea } from "./message-area.js";
import { renderText } from "./render-text.js";

const SHOWN_MS = 5000;

/** Creates the message line, which shows one message at a time. */
export function createMessageLine() {
  const line = byId("message");
  let timer = 0;

  /**
   * Shows and announces a message, replacing the previous one.
   * @param {import("../text/translate.js").Text} message
   * @param {object} [options]
   * @param {import("./controls.js").Action} [options.action]
   * @param {boolean} [options.stay] Until the next move, and not just for a few seconds.
   * @param {boolean} [options.silent] Not announced, as for progress that would flood a screen reader.
   * @param {boolean} [options.behind] Stays behind any notice, which matters more.
   * @returns {() => void} Removes this message, unless another has replaced it.
   */
  function say(message, { action, stay, silent, behind } = {}) {
    clearTimeout(timer);
    const text = html("p", { "aria-hidden": "true" }, renderText(message));
    // Reusing the button keeps the focus on it, and lets a press that spans an update count.
    const oldButton = line.querySelector("button");
    if (action && silent && oldButton?.textContent === action.label)
      line.firstChild?.replaceWith(text);
    else setChildren(line, text, action && button(action.label, action.run, "quiet"));
    (behind ? sendToBack : bringToFront)(line);
    if (!silent) announce(message);
    if (!stay) timer = window.setTimeout(clear, SHOWN_MS);
    return () => {
      if (text.isConnected) clear();
    };
  }

  function clear() {
    clearTimeout(timer);
    if (!line.hasChildNodes()) return;
    line.replaceChildren();
    updateMessageArea();
  }

  return { say, clear, isShown: isMessageAreaInUse };
}
