/** Playing offline: saying when it is ready, and offering updates. */

import { enableOffline, hasServiceWorkers, isSingleFile } from "../../runtime/offline.js";
import { t } from "../../text/translate.js";
import { showNotice } from "../../widgets/notices.js";

/** @import { Hooks, Page } from "../../game/page.js" */

/**
 * @param {Page} page
 * @returns {Hooks & {status(): "ready" | "notYet" | "unavailable"}}
 */
export function createOffline({ settings, messageLine }) {
  let isReady = isSingleFile;
  let shouldAnnounce = false;

  /** On a first visit, says that the game works offline, once the message area is free. */
  function announceReady() {
    if (!shouldAnnounce || !isReady || messageLine.isShown()) return;
    shouldAnnounce = false;
    messageLine.say(t("offline.ready"));
  }

  return {
    status() {
      if (isReady) return "ready";
      return hasServiceWorkers() ? "notYet" : "unavailable";
    },
    onView: (_, { steps }) => steps && announceReady(),
    onStart() {
      shouldAnnounce = !settings.seenTip;
      enableOffline({
        onReady() {
          isReady = true;
          document.body.dataset.offline = "ready";
          announceReady();
        },
        onUpdate: (run) =>
          showNotice("update", t("offline.update"), {
            actions: [{ label: t("offline.applyUpdate"), run }],
          }),
      });
    },
  };
}
