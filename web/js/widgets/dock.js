/** The dock: a panel that the table makes room for, so that it covers no card. */

import { byId } from "./dom.js";
import { focusBoard } from "./focus.js";

/**
 * Shows content in the dock, in place of any that is there. The dock's size depends only on the
 * screen, so new content moves no card.
 * @param {HTMLElement} content It fills the dock, and scrolls if it is too tall.
 * @param {object} options
 * @param {string} options.label The dock's name for screen readers.
 * @param {boolean} [options.keepsToolbar] Whether Undo and its neighbours stay. Otherwise they are
 *   hidden, and under an upright table the dock takes their room.
 */
export function showDock(content, { label, keepsToolbar = false }) {
  const dock = byId("dock");
  if (dock.firstChild !== content) dock.replaceChildren(content);
  dock.setAttribute("aria-label", label);
  dock.hidden = false;
  byId("app").dataset.dock = keepsToolbar ? "with-toolbar" : "alone";
}

/** Empties and hides the dock, and gives its room back to the table. */
export function hideDock() {
  const dock = byId("dock");
  if (dock.contains(document.activeElement)) focusBoard();
  dock.replaceChildren();
  dock.hidden = true;
  delete byId("app").dataset.dock;
}
