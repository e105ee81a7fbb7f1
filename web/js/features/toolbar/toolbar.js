/** The buttons around the board. */

import { isDeadEnd, takes } from "../../game/state.js";
import { t } from "../../text/translate.js";
import { tool } from "../../widgets/controls.js";
import { byId } from "../../widgets/dom.js";
import { keepShellFitted } from "../../widgets/fit.js";
import { enable } from "../../widgets/focus.js";
import { momentHome } from "../../widgets/moment.js";

/** @import { Hooks, Page } from "../../game/page.js" */
/** @typedef {"showHint" | "openDealMenu" | "openDaily" | "openRecords" | "openSettings" | "openMore"} Need */

/**
 * @param {Page} page
 * @param {Record<Need, () => unknown>} needs
 * @returns {Hooks}
 */
export function createToolbar({ state, actions }, needs) {
  const newDeal = tool("deal", t("toolbar.newDeal"), actions.newDeal);
  const restart = tool("restart", t("toolbar.restart"), actions.restart);
  const undo = tool("undo", t("toolbar.undo"), actions.undo);
  const redo = tool("redo", t("toolbar.redo"), actions.redo);
  const hint = tool("hint", t("toolbar.hint"), needs.showHint);
  const dealMenu = tool("down", t("dealMenu.title"), needs.openDealMenu);
  const daily = tool("calendar", t("toolbar.daily"), needs.openDaily);
  const records = tool("chart", t("records.title"), needs.openRecords);
  const settings = tool("settings", t("settings.title"), needs.openSettings);
  const more = tool("more", t("more.title"), needs.openMore);
  for (const opener of [dealMenu, daily, records, settings, more])
    opener.setAttribute("aria-haspopup", "dialog");
  for (const extra of [daily, records]) extra.classList.add("on-wide");
  byId("game-tools").append(newDeal, dealMenu);
  byId("app-tools").append(daily, records, settings, more);
  byId("play-tools").append(restart, momentHome(), undo, redo, hint);
  keepShellFitted();

  return {
    onView(view) {
      enable(restart, takes(state, "restart"));
      enable(undo, takes(state, "undo") && view.undo !== null);
      // Taps that were undoing moves must not run on into the game before.
      undo.dataset.meaning = view.undo ?? "";
      enable(redo, takes(state, "redo") && view.moves < view.length);
      enable(hint, (takes(state, "hint") || takes(state, "clue")) && view.state !== "won");
      for (const way of [newDeal, restart]) way.toggleAttribute("data-offered", isDeadEnd(state));
    },
  };
}
