/** About Lucas: whether it is ready to play offline, the downloads, the credits and the version. */

import { files } from "../../runtime/files.js";
import { t } from "../../text/translate.js";
import { menuItem } from "../../widgets/controls.js";
import { credits } from "../../widgets/credits.js";
import { openDialog } from "../../widgets/dialog.js";
import { html } from "../../widgets/dom.js";
import { downloadList } from "./downloads.js";

/**
 * Creates the About dialog's menu item.
 * @param {{offlineStatus(): "ready" | "notYet" | "unavailable"}} deps
 */
export function createAbout({ offlineStatus }) {
  function open() {
    const status = offlineStatus();
    openDialog(
      t("about.title"),
      html("p", {}, t("about.free")),
      html("p", { class: "offline", "data-ready": status === "ready" }, t(`offline.${status}`)),
      !files.singleFile && downloadList(),
      html(
        "section",
        { class: "small-print" },
        html("h3", {}, t("about.credits")),
        ...credits({ source: files.source, hasNotices: !files.singleFile }),
        html("small", {}, t("about.version", { version: files.version })),
      ),
    );
  }

  return { menuItem: menuItem("info", t("about.title"), open) };
}
