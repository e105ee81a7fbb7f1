/** The menu of everything that has no button of its own. */

import { isSingleFile } from "../../runtime/offline.js";
import { t } from "../../text/translate.js";
import { tool } from "../../widgets/controls.js";
import { closeThen, openDialog } from "../../widgets/dialog.js";
import { html } from "../../widgets/dom.js";
import { icon } from "../../widgets/icons.js";

/**
 * An entry may have a note to show under its label.
 * @typedef {import("../../widgets/controls.js").MenuItem & {note?(): string | false | null}} MenuItem
 */

/**
 * @param {{items: MenuItem[], isOfflineReady(): boolean}} deps
 */
export function createMore({ items, isOfflineReady }) {
  function open() {
    const tools = items.map(menuButton);
    const download = { class: "tool", href: "lucas.html", download: "lucas.html" };
    const singleFile =
      !isSingleFile &&
      html("a", download, icon("download"), html("span", {}, t("more.singleFile")));
    const isReady = isOfflineReady();
    const offline = html(
      "p",
      { class: "offline", "data-ready": isReady },
      t(isReady ? "offline.ready" : "offline.notYet"),
    );
    openDialog(t("more.title"), html("div", { class: "menu" }, ...tools, singleFile), offline);
  }

  return { open };
}

/** @param {MenuItem} item */
function menuButton({ icon: name, label, run, isEnabled, note }) {
  const element = tool(name, label, closeThen(run));
  element.disabled = !isEnabled();
  const text = isEnabled() && note?.();
  if (text) {
    element.lastElementChild?.append(html("small", { id: `note-${name}` }, text));
    element.setAttribute("aria-describedby", `note-${name}`);
  }
  return element;
}
