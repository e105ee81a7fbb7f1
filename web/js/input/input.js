/** Pointers and keys, joined to the board. */

import { listenToKeys } from "./keyboard.js";
import { createKin } from "./kin.js";
import { listenToPointers } from "./pointer.js";
import { createRepeating } from "./repeating.js";
import { createSelection } from "./selection.js";
import { stopStrayTaps } from "./stray-taps.js";

/** @import { Hooks, Page } from "../game/page.js" */

/**
 * @param {Page} page
 * @param {object} needs
 * @param {() => void} needs.openWaste
 * @param {Record<string, () => unknown>} needs.shortcuts The features' keys, in lower case.
 * @returns {Hooks}
 */
export function createInput(page, { openWaste, shortcuts }) {
  stopStrayTaps(page.board.element);
  const repeat = createRepeating(page);
  const kin = createKin(page);
  const selection = createSelection(page);
  const gestures = listenToPointers(page, { kin, selection, openWaste });
  listenToKeys(page, { kin, selection, repeat, cancelPress: gestures.cancel, shortcuts });

  function cancelDrag() {
    if (gestures.isDragging()) gestures.cancel();
  }

  return {
    onLayout: cancelDrag,
    onView(_, { moved }) {
      if (!moved) return;
      cancelDrag();
      selection.deselect();
      kin.mark(null);
    },
  };
}
