/**
 * The bar of a mode such as Review. It takes no extra room: each part replaces a part of the shell.
 */

import { tool, withKey } from "./controls.js";
import { byId, html, setChildren } from "./dom.js";
import { bringToFront, removeFromMessageArea, updateMessageArea } from "./message-area.js";
import { renderText } from "./render-text.js";

/** @import { Child } from "./dom.js" */

/**
 * Shows a bar, which hides any earlier bar until it is removed.
 * @param {object} parts
 * @param {string} parts.name Its CSS class.
 * @param {string} parts.label
 * @param {Child} [parts.gauge] Shown in place of the status.
 * @param {Child[]} [parts.controls] Shown in place of the toolbar.
 * @param {import("./controls.js").Action} [parts.close]
 */
export function showBar({ name, label, gauge, controls, close }) {
  const caption = html("div", { class: "message-box bar-caption", "data-fit": 0 });
  const closeButton = close && withKey(tool("close", close.label, close.run), "Escape");
  closeButton?.classList.add("bar-close");
  const element = html(
    "section",
    { class: `bar ${name}`, "aria-label": label },
    caption,
    gauge && html("div", { class: "bar-gauge", "data-fit": 0 }, gauge),
    controls && html("div", { class: "bar-controls", "data-fit": 0 }, ...controls),
    closeButton,
  );
  byId("message-area").append(element);
  updateMessageArea();

  /**
   * Shows a caption. It is not announced, since a caption may change many times a second.
   * @param {import("../text/translate.js").Text} text
   * @param {Child[]} buttons
   */
  function say(text, ...buttons) {
    setChildren(caption, html("p", {}, renderText(text)), ...buttons);
    bringToFront(caption);
  }

  return { element, say, remove: () => removeFromMessageArea(element) };
}
