/** A dead end. The notice offers only what the toolbar lacks, and the toolbar lights the rest. */

import { isDeadEnd } from "../../game/state.js";
import { sentences, t } from "../../text/translate.js";
import { announce } from "../../widgets/announcer.js";
import { showNotice } from "../../widgets/notices.js";

/** @import { Hooks, Page } from "../../game/page.js" */

/**
 * @param {Page} page
 * @param {{waysBack(): import("../../widgets/controls.js").Action[]}} needs
 */
export function createStuck({ state }, { waysBack }) {
  /** As the notice last had it. @type {boolean | undefined} */
  let wayBack;

  /** @returns {boolean} Whether the game is at a dead end. */
  function showChoices() {
    if (!isDeadEnd(state)) return false;
    wayBack = state.view?.wayBack;
    const words = sentences(
      t(state.view?.blocked ? "stuck.blocked" : "stuck.stuck"),
      wayBack === false && t("coach.lostFromStart"),
    );
    showNotice("stuck", words, { actions: waysBack(), untilMove: true });
    announce(t("stuck.choices", { restart: t("toolbar.restart"), newDeal: t("toolbar.newDeal") }));
    return true;
  }

  /** @type {Hooks["onView"]} */
  const onView = (view, { moved }) => {
    if (moved || view.wayBack !== wayBack) showChoices();
  };

  return { onView, showChoices };
}
