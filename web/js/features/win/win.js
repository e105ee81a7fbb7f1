/** The end of a won game: the celebration, and the panel of what to do next. */

import { isOwn } from "../../game/state.js";
import { sentences, t } from "../../text/translate.js";
import { announce } from "../../widgets/announcer.js";
import { button } from "../../widgets/controls.js";
import { fillEndPanel, hideEndPanel, showEndPanel, toolbarTwin } from "../../widgets/end-panel.js";
import { createCelebration } from "./celebration.js";
import { result, title, winLines } from "./win-lines.js";

/** @import { View } from "../../engine/protocol.js" */
/** @import { Hooks, Page } from "../../game/page.js" */
/** @import { Action } from "../../widgets/controls.js" */

/**
 * Creates the feature that celebrates a win and shows the win panel.
 * @param {Page} page
 * @param {object} deps
 * @param {Action} deps.share
 * @param {Action} deps.daily
 * @param {Action} deps.records
 * @param {() => unknown} deps.startReview
 * @param {Parameters<typeof winLines>[2]} deps.comparison With a friend's result, if there is one.
 * @returns {Hooks}
 */
export function createWin(page, { share, daily, records, startReview, comparison }) {
  const { celebrate, stopCelebrating } = createCelebration(page.board);
  /**
   * A win that is waiting for its last cards to land.
   * @type {{view: View, timer: number} | null}
   */
  let pendingWin = null;
  /** @type {ReturnType<typeof winLines> | null} */
  let lines = null;

  /** @param {View} view */
  function celebrateWin(view) {
    showWin(view);
    celebrate();
    page.playFeedback("win");
  }

  function skipCelebration() {
    stopCelebrating();
    // The panel must not appear under a press that is still going on, or it would take the click.
    const skipped = pendingWin;
    if (!skipped) return;
    clearTimeout(skipped.timer);
    skipped.timer = window.setTimeout(showWin, 200, skipped.view);
  }

  /** @param {View} view */
  function showWin(view) {
    pendingWin = null;
    lines = winLines(page, view, comparison);
    fillEndPanel("win", {
      title: title(view),
      lines: lines.elements,
      buttons: [
        toolbarTwin("newDeal", page.actions.newDeal, "primary"),
        button(share.label, share.run),
        button(t("review.name"), startReview),
        view.daily ? button(daily.label, daily.run) : button(records.label, records.run),
      ],
    });
    showEndPanel();
  }

  function hideWin() {
    clearTimeout(pendingWin?.timer);
    pendingWin = lines = null;
    stopCelebrating();
    hideEndPanel("win");
  }

  for (const type of ["pointerdown", "keydown"]) addEventListener(type, skipCelebration);
  return {
    onLayout: stopCelebrating,
    onProgress: () => lines?.compare(),
    onView(view, { moved, steps }) {
      if (!moved) return;
      hideWin();
      if (!isOwn(view) || view.state !== "won") return;
      announce(sentences(title(view), result(view)));
      const wait = page.board.motion.timeUntilLanded();
      if (steps) pendingWin = { view, timer: window.setTimeout(celebrateWin, wait, view) };
      else showWin(view);
    },
  };
}
