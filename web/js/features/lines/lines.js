/**
 * A game's other lines: those played before a Restart, and those played in another tab or device.
 */

import { isOwn } from "../../game/state.js";
import { t } from "../../text/translate.js";
import { menuItem, optionButton } from "../../widgets/controls.js";
import { closeThen, openDialog } from "../../widgets/dialog.js";
import { html } from "../../widgets/dom.js";

/** @import { Page } from "../../game/page.js" */

/**
 * Creates the menu item that lists a game's lines and opens one in Review.
 * @param {Page} page
 * @param {{startReview(subject: {game?: string, line: number}): void}} deps
 */
export function createLines({ state }, { startReview }) {
  function open() {
    const { view } = state;
    if (!view) return;
    const subject = isOwn(view) ? {} : { game: view.id };
    const options = view.lines.map(({ kind, length }, line) =>
      optionButton(
        t("lines.kind", { kind }),
        t("lines.length", { length }),
        closeThen(() => startReview({ ...subject, line })),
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
