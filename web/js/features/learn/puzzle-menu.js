/** The Puzzles dialog: the next puzzle, today's, and the list of them all. */

import { gradeName } from "../../text/engine-text.js";
import { t } from "../../text/translate.js";
import { button } from "../../widgets/controls.js";
import { closeThen, openDialog } from "../../widgets/dialog.js";
import { html } from "../../widgets/dom.js";

/**
 * @param {object} deps
 * @param {ReturnType<typeof import("./progress.js").createProgress>} deps.progress
 * @param {() => HTMLElement} deps.buildList
 * @param {() => unknown} deps.practise
 * @param {() => unknown} deps.playToday
 */
export async function openPuzzleMenu({ progress, buildList, practise, playToday }) {
  const level = html("p", {});
  openDialog(
    t("puzzles.title"),
    html(
      "div",
      { class: "actions puzzle-starts" },
      button(t("puzzles.next"), closeThen(practise), "primary"),
      button(t("today.puzzle"), closeThen(playToday)),
    ),
    buildList(),
    html("h3", {}, t("puzzles.stars")),
    html("p", {}, t("puzzles.about")),
    level,
  );
  const latest = await progress.sync();
  if (latest) level.textContent = t("puzzles.yourLevel", { grade: gradeName(latest.level) });
}
