/** A mode's bar. It takes no room of its own: each part stands in for a part of the shell. */

import { tool } from "./controls.js";
import { bringToFront, removeFromDock, restack } from "./dock.js";
import { byId, html, setChildren } from "./dom.js";
import { drawn } from "./phrases.js";

/** @import { Child } from "./dom.js" */

/**
 * A later bar hides an earlier one for as long as it stays.
 * @param {object} parts
 * @param {string} parts.name Its class.
 * @param {string} parts.label
 * @param {Child} [parts.gauge] Stands in for the status.
 * @param {Child[]} [parts.controls] Stand in for the toolbar.
 * @param {import("./controls.js").Action} [parts.close]
 */
export function showBar({ name, label, gauge, controls, close }) {
  const words = html("div", { class: "words bar-words", "data-fit": 0 });
  const closer = close && tool("close", close.label, close.run);
  closer?.classList.add("bar-close");
  const element = html(
    "section",
    { class: `bar ${name}`, "aria-label": label },
    words,
    gauge && html("div", { class: "bar-gauge", "data-fit": 0 }, gauge),
    controls && html("div", { class: "bar-controls", "data-fit": 0 }, ...controls),
    closer,
  );
  byId("dock").append(element);
  restack();

  /**
   * Shows a caption. It is not announced, since a caption may change many times a second.
   * @param {import("../text/translate.js").Text} text
   * @param {Child[]} buttons
   */
  function say(text, ...buttons) {
    setChildren(words, html("p", {}, drawn(text)), ...buttons);
    bringToFront(words);
  }

  return { element, say, remove: () => removeFromDock(element) };
}
