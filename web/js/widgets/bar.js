/**
 * The bar of a mode such as Watch. It takes no extra room: each part replaces a part of the shell.
 */

import { byId, html } from "./dom.js";
import { removeFromMessageArea, updateMessageArea } from "./message-area.js";

/** @import { Child } from "./dom.js" */

/**
 * Shows a bar, which hides any earlier bar until it is removed.
 * @param {object} parts
 * @param {string} parts.name Its CSS class.
 * @param {string} parts.label
 * @param {Child} [parts.gauge] Shown in place of the status.
 * @param {Child[]} [parts.controls] Shown in place of the toolbar.
 */
export function showBar({ name, label, gauge, controls }) {
  const element = html(
    "section",
    { class: `bar ${name}`, "aria-label": label },
    gauge && html("div", { class: "bar-gauge", "data-fit": 0 }, gauge),
    controls && html("div", { class: "bar-controls", "data-fit": 0 }, ...controls),
  );
  byId("message-area").append(element);
  updateMessageArea();
  return { element, remove: () => removeFromMessageArea(element) };
}
