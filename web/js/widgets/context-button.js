/** The toolbar's context button, which offers Finish or Send home when one applies. */

import { button } from "./controls.js";
import { byId, html } from "./dom.js";
import { removeKeepingFocus } from "./focus.js";

/** Returns the button's container, which keeps its room in the toolbar even when empty. */
export function contextButtonSlot() {
  return html("div", { id: "context-button" });
}

/**
 * Shows an action as the context button, or removes the button for null.
 * @param {import("./controls.js").Action | null} action The same label keeps the same button.
 */
export function setContextButton(action) {
  const slot = byId("context-button");
  if (slot.textContent === (action?.label ?? "")) return;
  removeKeepingFocus(slot.firstElementChild);
  if (action) slot.append(button(action.label, action.run));
}
