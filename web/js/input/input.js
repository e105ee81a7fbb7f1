/** Connects pointer and keyboard input to the board. */

import { listenToBack } from "./back-button.js";
import { createHoldToRepeat } from "./hold-to-repeat.js";
import { listenToKeys } from "./keyboard.js";
import { listenToWheel } from "./mode-buttons.js";
import { listenToPointers } from "./pointer.js";
import { createRelatedCards } from "./related-cards.js";
import { createSelection } from "./selection.js";
import { stopStrayTaps } from "./stray-taps.js";
import { listenToUnsteadyTaps } from "./unsteady-taps.js";
import { listenToZoom } from "./zoom.js";

/** @import { Hooks, Page } from "../game/page.js" */

/**
 * Sets up all input, and returns the hooks that cancel it when the cards change.
 * @param {Page} page
 * @param {object} deps
 * @param {() => void} deps.openWaste
 * @param {() => void} deps.explainReview
 * @param {Record<string, () => unknown>} deps.shortcuts The features' keys, in lower case.
 * @returns {Hooks}
 */
export function createInput(page, { openWaste, explainReview, shortcuts }) {
  stopStrayTaps(page.board.element);
  const repeat = createHoldToRepeat(page);
  const relatedCards = createRelatedCards(page);
  const selection = createSelection(page, { explainReview });
  const gestures = listenToPointers(page, { relatedCards, selection, openWaste });
  listenToKeys(page, { relatedCards, selection, repeat, gestures, shortcuts });
  listenToUnsteadyTaps();
  listenToWheel();
  listenToZoom(page.board.element);
  const matchHistory = listenToBack(page.state);

  return {
    onLayout: gestures.cancelDrag,
    onView(_, { moved }) {
      matchHistory();
      if (!moved) return;
      gestures.cancelDrag();
      selection.deselect();
      relatedCards.mark(null);
    },
  };
}
