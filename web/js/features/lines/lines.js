/** The other lines of a game: those before a Restart, and those played on another table. */

import { isOwn } from "../../game/state.js";
import { t } from "../../text/translate.js";
import { menuItem } from "../../widgets/controls.js";
import { closing, openDialog } from "../../widgets/dialog.js";
import { html } from "../../widgets/dom.js";

/** @import { Hooks, Page } from "../../game/page.js" */

/**
 * @param {Page} page
 * @param {{startReview(subject: {game?: string, line: number}): void}} needs
 */
export function createLines({ state }, { startReview }) {
  function open() {
    const { view } = state;
    if (!view) return;
    const subject = isOwn(view) ? {} : { game: view.id };
    const options = view.lines.map(({ kind, length }, line) =>
      html(
        "button",
        {
          type: "button",
          class: "option",
          onclick: closing(() => startReview({ ...subject, line })),
        },
        t("lines.kind", { kind }),
        " ",
        html("small", {}, t("lines.length", { length })),
      ),
    );
    openDialog(t("lines.title"), html("div", { class: "menu" }, ...options));
  }

  function hasOthers() {
    const { view } = state;
    return view !== null && (isOwn(view) || view.mode === "reviewing") && view.lines.length > 1;
  }

  return { menuItem: menuItem("fork", t("lines.title"), open, hasOthers) };
}
