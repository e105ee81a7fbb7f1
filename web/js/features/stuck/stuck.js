/**
 * The notice at a dead end. It offers only a rewind; the toolbar highlights Restart and New deal.
 */

import { isDeadEnd } from "../../game/state.js";
import { sentences, t } from "../../text/translate.js";
import { announce } from "../../widgets/announcer.js";
import { showNotice } from "../../widgets/notices.js";

/** @import { Hooks, Page } from "../../game/page.js" */

/**
 * Creates the feature that shows the notice when the game reaches a dead end.
 * @param {Page} page
 * @param {{rewindActions(): import("../../widgets/controls.js").Action[]}} deps
 */
export function createStuck({ state }, { rewindActions }) {
  /**
   * Whether a rewind was on offer when the notice was last shown.
   * @type {boolean | undefined}
   */
  let canRewind;

  /** @returns {boolean} Whether the game is at a dead end. */
  function showChoices() {
    if (!isDeadEnd(state)) return false;
    canRewind = state.view?.canRewind;
    const text = sentences(
      t(state.view?.blocked ? "stuck.blocked" : "stuck.stuck"),
      canRewind === false && t("coach.lostFromStart"),
    );
    showNotice("stuck", text, { actions: rewindActions(), untilMove: true });
    announce(t("stuck.choices", { restart: t("toolbar.restart"), newDeal: t("toolbar.newDeal") }));
    return true;
  }

  /** @type {Hooks["onView"]} */
  const onView = (view, { moved }) => {
    if (moved || view.canRewind !== canRewind) showChoices();
  };

  return { onView, showChoices };
}
