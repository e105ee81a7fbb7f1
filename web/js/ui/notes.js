/** Things that the page has to tell a player now and then: tips, warnings, and updates. */

import { openHelp } from "../dialogs/help.js";
import { state, viewChanged } from "../game/state.js";
import {
  askToPersist,
  isSingleFile,
  keepOffline,
  needsHomeScreenAdvice,
} from "../runtime/offline.js";
import { saveFailed } from "../storage/local.js";
import { changeSetting, settings } from "../storage/settings.js";
import { text } from "../text/en.js";
import { isMessageShown, say } from "./messages.js";
import { showNotice } from "./notices.js";
import { exportEverything } from "./transfer.js";

const exportAction = { label: text.records.export, run: exportEverything };

let isStoredOffline = isSingleFile;

export function setUpWarnings() {
  let hasWarned = false;
  saveFailed.on(() => {
    if (!hasWarned) showNotice("storage", text.notes.cannotSave, { actions: [exportAction] });
    hasWarned = true;
  });
}

/**
 * @param {"game" | "settings"} what
 * @param {"damaged" | "newer"} fault
 * @param {string} [cause]
 */
export function warnOfUnreadable(what, fault, cause = "") {
  showNotice(what, `${text.notes.unreadable(what, fault)} ${cause}`, { actions: [exportAction] });
}

/** Shown on each visit until the player has made a move. */
export function offerTip() {
  if (settings.seenTip || isMessageShown() || !state.view || state.view.reviewing) return;
  say(text.notes.tip, {
    action: { label: text.notes.learn, run: openHelp },
    stay: true,
    silent: true,
  });
}

export function setUpOffline() {
  // A first visit is told, as soon as the message line is free.
  let isNews = !settings.seenTip;
  function tellOffline() {
    if (!isNews || !isStoredOffline || isMessageShown()) return;
    isNews = false;
    say(text.notes.offline);
  }
  keepOffline({
    onReady() {
      isStoredOffline = true;
      document.body.dataset.offline = "ready";
      tellOffline();
    },
    onUpdate(run) {
      showNotice("update", text.notes.update, {
        actions: [{ label: text.notes.applyUpdate, run }],
      });
    },
  });
  viewChanged.on((_, { steps }) => {
    if (steps && !settings.seenTip) changeSetting("seenTip", true);
    if (steps) tellOffline();
  });
}

export function isOfflineReady() {
  return isStoredOffline;
}

/** Waits until there is a game to protect, and then for a break in play. */
export function protectRecords() {
  // Firefox puts the question to the player, who should have a win to keep by then.
  const asksPlayer = navigator.userAgent.includes("Firefox");
  let hasAsked = false;
  function adviseHomeScreen() {
    if (!settings.seenTip || settings.seenHomeScreenAdvice || !needsHomeScreenAdvice()) return;
    changeSetting("seenHomeScreenAdvice", true);
    showNotice("home-screen", text.notes.homeScreen);
  }
  adviseHomeScreen();
  viewChanged.on(({ state: outcome }, { steps, dealt }) => {
    const hasWon = steps && outcome === "won";
    if (hasWon || dealt) adviseHomeScreen();
    if (hasAsked || !(asksPlayer ? hasWon : steps)) return;
    hasAsked = true;
    askToPersist();
  });
}
