/** A line of advice, shown on each visit until the player has made a move. */

import { takes } from "../../game/state.js";
import { t } from "../../text/translate.js";

/** @import { Hooks, Page } from "../../game/page.js" */

/**
 * @param {Page} page
 * @param {{help: import("../../widgets/controls.js").Action}} needs
 * @returns {Hooks}
 */
export function createWelcome({ state, settings, settingsStore, messageLine }, { help }) {
  return {
    onView(_, { steps }) {
      if (settings.seenTip) return;
      if (steps) return settingsStore.change("seenTip", true);
      if (state.engine === "ready" || messageLine.isShown() || !takes(state, "tap")) return;
      messageLine.say(t("welcome.tip"), { action: help, stay: true, silent: true });
    },
  };
}
