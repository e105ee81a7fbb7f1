/** The buttons around the board. */

import { accepts } from "../../game/state.js";
import { t } from "../../text/translate.js";
import { contextButtonSlot } from "../../widgets/context-button.js";
import { tool } from "../../widgets/controls.js";
import { byId, setAttribute } from "../../widgets/dom.js";
import { keepShellFitted } from "../../widgets/fit.js";
import { setEnabled } from "../../widgets/focus.js";

/** @import { Hooks, Page } from "../../game/page.js" */
/** @typedef {"showHint" | "openDealMenu" | "openDaily" | "openRecords" | "openSettings" | "openMore"} ActionName */

/**
 * Creates the toolbar's buttons, and the hook that enables them for each view.
 * @param {Page} page
 * @param {Record<ActionName, () => unknown>} deps
 * @returns {Hooks}
 */
export function createToolbar(page, deps) {
  const { state, actions } = page;
  const newDeal = tool("deal", t("toolbar.newDeal"), actions.newDeal);
  const restart = tool("restart", t("toolbar.restart"), actions.restart);
  const undo = tool("undo", t("toolbar.undo"), actions.undo);
  const redo = tool("redo", t("toolbar.redo"), actions.redo);
  const hint = tool("hint", t("toolbar.hint"), deps.showHint);
  const dealMenu = tool("down", t("dealMenu.title"), deps.openDealMenu);
  const daily = tool("calendar", t("toolbar.daily"), deps.openDaily);
  const records = tool("chart", t("records.title"), deps.openRecords);
  const settings = tool("settings", t("settings.title"), deps.openSettings);
  const more = tool("more", t("more.title"), deps.openMore);
  for (const opener of [dealMenu, daily, records, settings, more])
    opener.setAttribute("aria-haspopup", "dialog");
  for (const extra of [daily, records]) extra.classList.add("wide-only");
  byId("game-tools").append(newDeal, dealMenu);
  byId("app-tools").append(daily, records, settings, more);
  const playTools = [restart, contextButtonSlot(), undo, redo, hint];

  // As in shell.css: the toolbar shares a row with the message area.
  const sharesRow = matchMedia("(orientation: landscape) and (min-width: 560px)");

  /** The elements themselves change order for a left hand, so that Tab follows the screen. */
  function placePlayTools() {
    const row = byId("play-tools");
    const ordered = page.settings.leftHanded ? [...playTools].reverse() : playTools;
    if (row.firstChild !== ordered[0]) row.append(...ordered);
    const messages = byId("message-area");
    const [first, second] =
      page.settings.leftHanded && sharesRow.matches ? [row, messages] : [messages, row];
    if (first.nextElementSibling !== second) first.after(second);
  }

  placePlayTools();
  sharesRow.addEventListener("change", placePlayTools);
  keepShellFitted();

  return {
    onSettings: placePlayTools,
    onView(view) {
      setEnabled(restart, accepts(state, "restart"));
      setEnabled(undo, accepts(state, "undo") && view.undo !== null);
      // When Undo changes meaning, a series of taps must not run on into the previous game.
      setAttribute(undo, "data-meaning", view.undo ?? "");
      setEnabled(redo, accepts(state, "redo") && view.moves < view.length);
      setEnabled(
        hint,
        (accepts(state, "hint") || accepts(state, "puzzleHint")) && view.state !== "won",
      );
    },
  };
}
