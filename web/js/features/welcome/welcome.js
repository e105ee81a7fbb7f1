/** A line of advice until the first move: how to play, or the rule that is new in this game. */

import { isOwn } from "../../game/state.js";
import { lookUp, t } from "../../text/translate.js";

/** @import { Hooks, Page } from "../../game/page.js" */

/**
 * Creates the feature that shows the welcome tip, and each other game's rule on its first deal.
 * @param {Page} page
 * @param {{lesson: import("../../widgets/controls.js").Action}} deps
 * @returns {Hooks}
 */
export function createWelcome({ state, settings, settingsStore, messageLine }, { lesson }) {
  return {
    onView(view, { moved, steps }) {
      const seenRule = /** @type {import("../../storage/settings.js").SettingName} */ (
        `seenRule.${view.variant}`
      );
      // Lucas itself has no such setting, since the tip gives its rules.
      const isRuleNew = settings[seenRule] === false && isOwn(view);
      if (steps && !settings.seenTip) settingsStore.change("seenTip", true);
      if (isRuleNew && steps) settingsStore.change(seenRule, true);
      else if (isRuleNew && moved && view.moves === 0)
        messageLine.say(lookUp(`games.about.${view.variant}`) ?? "", { stay: true, behind: true });
      if (settings.seenTip || state.engine === "ready" || messageLine.isShown() || !isOwn(view))
        return;
      messageLine.say(t("welcome.tip"), { action: lesson, stay: true, silent: true });
    },
  };
}
