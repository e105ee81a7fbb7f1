/** The menu of everything that has no button of its own. */

import { html } from "../dom.js";
import { state } from "../game/state.js";
import { icon } from "../icons.js";
import { isSingleFile } from "../runtime/offline.js";
import { text } from "../text/en.js";
import { tool } from "../ui/controls.js";
import { isOfflineReady } from "../ui/notes.js";
import { startReview } from "../ui/review.js";
import { startWatching } from "../ui/watch.js";
import { openDaily } from "./daily.js";
import { closing, openDialog } from "./dialog.js";
import { openHelp, openKeys } from "./help.js";
import { openRecords } from "./records.js";
import { openShare } from "./share.js";

export function openMore() {
  const words = text.more;
  const watch = tool("play", words.watch, closing(startWatching));
  watch.disabled = state.own?.state === "won";
  const download = { class: "tool", href: "lucas.html", download: "lucas.html" };
  const menu = html(
    "div",
    { class: "menu" },
    tool("calendar", words.daily, openDaily),
    tool("chart", words.records, openRecords),
    tool("search", words.review, closing(startReview)),
    watch,
    tool("share", words.share, openShare),
    tool("help", words.help, openHelp),
    tool("keys", words.keys, openKeys),
    !isSingleFile && html("a", download, icon("download"), html("span", {}, words.singleFile)),
  );
  const isReady = isOfflineReady();
  const offline = html(
    "p",
    { class: "offline", "data-ready": isReady },
    isReady ? words.offlineReady : words.offlineNotYet,
  );
  openDialog(words.title, menu, offline);
}
