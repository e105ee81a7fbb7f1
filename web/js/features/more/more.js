/** The menu of everything that has no button of its own. It lists only what applies just now. */

import { t } from "../../text/translate.js";
import { tool } from "../../widgets/controls.js";
import { closeThen, openDialog } from "../../widgets/dialog.js";
import { html } from "../../widgets/dom.js";

/**
 * An entry may have a note to show under its label.
 * @typedef {import("../../widgets/controls.js").MenuItem & {note?(): string | false | null}} MenuItem
 */

/** @param {{items: MenuItem[]}} deps */
export function createMore({ items }) {
  function open() {
    const buttons = items.filter((item) => item.isEnabled()).map(menuButton);
    openDialog(t("more.title"), html("div", { class: "menu" }, ...buttons));
  }

  return { open };
}

/** @param {MenuItem} item */
function menuButton({ icon: name, label, run, note }) {
  const element = tool(name, label, closeThen(run));
  const text = note?.();
  if (text) {
    element.lastElementChild?.append(html("small", { id: `note-${name}` }, text));
    element.setAttribute("aria-describedby", `note-${name}`);
  }
  return element;
}
