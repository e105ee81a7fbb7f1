/** Playing offline: saying when it is ready, and offering updates. */

import { isSingleFile, keepOffline } from "../../runtime/offline.js";
import { t } from "../../text/translate.js";
import { showNotice } from "../../widgets/notices.js";

/** @import { Hooks, Page } from "../../game/page.js" */

/**
 * @param {Page} page
 * @returns {Hooks & {isReady(): boolean}}
 */
export function createOffline({ settings, messageLine }) {
  let isReady = isSingleFile;
  let isNews = false;

  /** A first visit is told, as soon as the message line is free. */
  function tell() {
    if (!isNews || !isReady || messageLine.isShown()) return;
    isNews = false;
    messageLine.say(t("offline.ready"));
  }

  return {
    isReady: () => isReady,
    onView: (_, { steps }) => steps && tell(),
    onStart() {
      isNews = !settings.seenTip;
      keepOffline({
        onReady() {
          isReady = true;
          document.body.dataset.offline = "ready";
          tell();
        },
        onUpdate: (run) =>
          showNotice("update", t("offline.update"), {
            actions: [{ label: t("offline.applyUpdate"), run }],
          }),
      });
    },
  };
}
