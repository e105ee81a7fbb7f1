/** The buttons around the board. */

import { takes } from "../../game/state.js";
import { t } from "../../text/translate.js";
import { tool } from "../../widgets/controls.js";
import { byId } from "../../widgets/dom.js";
import { enable } from "../../widgets/focus.js";

/** @import { Hooks, Page } from "../../game/page.js" */

/**
 * @param {Page} page
 * @param {Record<"showHint" | "openDealMenu" | "openSettings" | "openMore", () => unknown>} needs
 * @returns {Hooks}
 */
export function createToolbar({ state, actions }, needs) {
  const restart = tool("restart", t("toolbar.restart"), actions.restart);
  const undo = tool("undo", t("toolbar.undo"), actions.undo);
  const redo = tool("redo", t("toolbar.redo"), actions.redo);
  const hint = tool("hint", t("toolbar.hint"), needs.showHint);
  const dealMenu = tool("down", t("dealMenu.title"), needs.openDealMenu);
  const settings = tool("settings", t("settings.title"), needs.openSettings);
  const more = tool("more", t("more.title"), needs.openMore);
  for (const opener of [dealMenu, settings, more]) opener.setAttribute("aria-haspopup", "dialog");
  byId("game-tools").append(tool("deal", t("toolbar.newDeal"), actions.newDeal), dealMenu);
  byId("app-tools").append(settings, more);
  byId("play-tools").append(restart, undo, redo, hint);

  return {
    onView(view) {
      enable(restart, takes(state, "restart"));
      enable(undo, takes(state, "undo") && view.moves > 0);
      enable(redo, takes(state, "redo") && view.moves < view.length);
      enable(hint, takes(state, "hint") && view.state !== "won");
    },
  };
}
