/** Warns when games cannot be stored or read, and asks the browser to keep them. */

import { askToPersist, storageAdvice } from "../../runtime/offline.js";
import { refusalText } from "../../text/engine-text.js";
import { sentences, t } from "../../text/translate.js";
import { showNotice } from "../../widgets/notices.js";

/** @import { Hooks, Page } from "../../game/page.js" */

/**
 * @param {Page} page
 * @param {{exportAction: import("../../widgets/controls.js").Action}} deps
 */
export function createSafekeeping({ settings, settingsStore }, { exportAction }) {
  // Firefox puts the question to the player, who should have a win to keep by then.
  const asksPlayer = navigator.userAgent.includes("Firefox");
  let hasAsked = false;
  let hasWarned = false;

  /**
   * @param {"game" | "settings"} what
   * @param {"damaged" | "newer"} fault
   * @param {import("../../text/translate.js").Text} [cause]
   */
  function warnOfUnreadable(what, fault, cause) {
    showNotice(what, sentences(t(`safekeeping.unreadable.${what}`, { fault }), cause), {
      actions: [exportAction],
    });
  }

  /** Waits until there is a game to protect. */
  async function adviseHomeScreen() {
    const advice = settings.seenTip && !settings.seenHomeScreenAdvice && (await storageAdvice());
    if (!advice) return;
    settingsStore.change("seenHomeScreenAdvice", true);
    showNotice("home-screen", t(`safekeeping.${advice}`));
  }

  /** @type {Hooks} */
  const hooks = {
    onStart({ unreadable }) {
      const fault = unreadable?.code === "newer_version" ? "newer" : "damaged";
      if (unreadable) warnOfUnreadable("game", fault, refusalText(unreadable));
      adviseHomeScreen();
    },
    onView(view, { steps, dealt }) {
      const hasWon = steps && view.state === "won";
      if (hasWon || dealt) adviseHomeScreen();
      if (hasAsked || !(asksPlayer ? hasWon : steps)) return;
      hasAsked = true;
      askToPersist();
    },
    onSaveFailure() {
      if (!hasWarned)
        showNotice("storage", t("safekeeping.cannotSave"), { actions: [exportAction] });
      hasWarned = true;
    },
  };
  return { ...hooks, warnOfUnreadable };
}
