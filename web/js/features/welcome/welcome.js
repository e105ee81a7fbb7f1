/** A line of advice, shown on each visit until the player has made a move. */

import { isOwn } from "../../game/state.js";
import { t } from "../../text/translate.js";

/** @import { Hooks, Page } from "../../game/page.js" */

/**
 * Creates the feature that shows the welcome tip.
 * @param {Page} page
 * @param {{lesson: import("../../widgets/controls.js").Action}} deps
 * @returns {Hooks}
 */
export function createWelcome({ state, settings, settingsStore, messageLine }, { lesson }) {
  return {
    onView(view, { steps }) {
      if (settings.seenTip) return;
      if (steps) return settingsStore.change("seenTip", true);
      if (state.engine === "ready" || messageLine.isShown() || !isOwn(view)) return;
      messageLine.say(t("welcome.tip"), { action: lesson, stay: true, silent: true });
    },
  };
}
