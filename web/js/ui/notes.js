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
  viewChanged.on((view, { steps }) => {
    if (steps && !settings.seenTip) changeSetting("seenTip", true);
    if (steps) tellOffline();
    if (steps && view.state === "won") protectRecords();
  });
}

export function isOfflineReady() {
  return isStoredOffline;
}

/** Some browsers put this to the player, so it waits until there is a win to protect. */
function protectRecords() {
  askToPersist();
  if (!needsHomeScreenAdvice() || settings.seenHomeScreenAdvice) return;
  changeSetting("seenHomeScreenAdvice", true);
  showNotice("home-screen", text.notes.homeScreen);
}
