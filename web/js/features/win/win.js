/** The end of a won game: the celebration, and the panel of what to do next. */

import { isOwn } from "../../game/state.js";
import { sentences, t } from "../../text/translate.js";
import { announce } from "../../widgets/announcer.js";
import { button } from "../../widgets/controls.js";
import { byId, html } from "../../widgets/dom.js";
import { focusBoard } from "../../widgets/focus.js";
import { createCelebration } from "./celebration.js";
import { result, winLines } from "./win-panel.js";

/** @import { View } from "../../engine/protocol.js" */
/** @import { Hooks, Page } from "../../game/page.js" */
/** @import { Action } from "../../widgets/controls.js" */

/**
 * @param {Page} page
 * @param {object} needs
 * @param {Action} needs.share
 * @param {Action} needs.daily
 * @param {Action} needs.records
 * @param {() => unknown} needs.startReview
 * @param {Parameters<typeof winLines>[2]} needs.comparison With a friend's result, if there is one.
 * @returns {Hooks}
 */
export function createWin(page, { share, daily, records, startReview, comparison }) {
  const { celebrate, stopCelebrating } = createCelebration(page.board);
  /** A win whose last cards are still on their way home. @type {{view: View, timer: number} | null} */
  let awaited = null;
  /** @type {ReturnType<typeof winLines> | null} */
  let words = null;

  /** @param {View} view */
  function celebrateWin(view) {
    showWin(view);
    celebrate();
    page.feel("win");
  }

  function skipCelebration() {
    stopCelebrating();
    // The panel must not appear under a press that is still going on, or it would take the click.
    const skipped = awaited;
    if (!skipped) return;
    clearTimeout(skipped.timer);
    skipped.timer = window.setTimeout(showWin, 200, skipped.view);
  }

  /** @param {View} view */
  function showWin(view) {
    awaited = null;
    const panel = byId("ending");
    const heading = html("h2", { tabindex: -1 }, t("win.title"));
    const actions = [
      button(t("game.dealAgain"), page.actions.newDeal, "primary"),
      button(share.label, share.run),
      button(t("review.name"), startReview),
      view.daily ? button(daily.label, daily.run) : button(records.label, records.run),
    ];
    words = winLines(page, view, comparison);
    panel.replaceChildren(heading, words.element, html("div", { class: "actions" }, ...actions));
    panel.hidden = false;
    // The heading and not a button, so that a last Enter too many does not deal again.
    if (!document.querySelector("dialog[open]")) heading.focus();
  }

  function hideWin() {
    clearTimeout(awaited?.timer);
    awaited = words = null;
    stopCelebrating();
    const panel = byId("ending");
    if (panel.contains(document.activeElement)) focusBoard();
    panel.hidden = true;
  }

  for (const type of ["pointerdown", "keydown"]) addEventListener(type, skipCelebration);
  return {
    onLayout: stopCelebrating,
    onProgress: () => words?.compare(),
    onView(view, { moved, steps }) {
      if (!moved) return;
      hideWin();
      if (!isOwn(view) || view.state !== "won") return;
      announce(sentences(t("win.title"), result(view)));
      const wait = page.board.motion.timeUntilRest();
      if (steps) awaited = { view, timer: window.setTimeout(celebrateWin, wait, view) };
      else showWin(view);
    },
  };
}
