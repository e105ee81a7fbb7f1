/** The Puzzles dialog: how the player stands, and the ways to a puzzle. */

import { gradeName } from "../../text/engine-words.js";
import { count } from "../../text/format.js";
import { t } from "../../text/translate.js";
import { button, figures } from "../../widgets/controls.js";
import { closing, openDialog } from "../../widgets/dialog.js";
import { html } from "../../widgets/dom.js";

const THEMES = /** @type {const} */ ([
  "buried_low_card",
  "missed_space",
  "wasted_space",
  "early_draw",
  "needed_card_home",
  "missed_build",
  "missed_home",
]);

/**
 * @param {object} needs
 * @param {ReturnType<typeof import("./progress.js").createProgress>} needs.progress
 * @param {(theme?: string) => unknown} needs.practise
 * @param {() => unknown} needs.playToday
 */
export async function openPuzzleMenu({ progress, practise, playToday }) {
  const standing = html("div", {});

  function show() {
    const [told, none] = [progress.latest(), t("figure.none")];
    standing.replaceChildren(
      figures([
        [t("puzzles.solved"), told ? count(told.solved) : none],
        [t("puzzles.stars"), told ? count(told.stars) : none],
        [t("puzzles.level"), told ? gradeName(told.level) : none],
      ]),
    );
  }

  const themes = THEMES.map((theme) =>
    button(
      t(`puzzles.theme.${theme}`),
      closing(() => practise(theme)),
    ),
  );
  show();
  openDialog(
    t("puzzles.title"),
    html(
      "div",
      { class: "actions" },
      button(t("puzzles.next"), closing(practise), "primary"),
      button(t("today.puzzle"), closing(playToday)),
    ),
    standing,
    html("small", {}, t("puzzles.about")),
    html("h3", {}, t("puzzles.practise")),
    html("div", { class: "puzzle-themes" }, ...themes),
  );
  await progress.sync();
  show();
}
