/** The Puzzles dialog: the player's totals, and buttons that start a puzzle. */

import { gradeName } from "../../text/engine-text.js";
import { count } from "../../text/format.js";
import { t } from "../../text/translate.js";
import { button, figures } from "../../widgets/controls.js";
import { closeThen, openDialog } from "../../widgets/dialog.js";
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
 * @param {object} deps
 * @param {ReturnType<typeof import("./progress.js").createProgress>} deps.progress
 * @param {(theme?: string) => unknown} deps.practise
 * @param {() => unknown} deps.playToday
 */
export async function openPuzzleMenu({ progress, practise, playToday }) {
  const totals = html("div", {});

  function show() {
    const [latest, none] = [progress.latest(), t("figure.none")];
    totals.replaceChildren(
      figures([
        [t("puzzles.solved"), latest ? count(latest.solved) : none],
        [t("puzzles.stars"), latest ? count(latest.stars) : none],
        [t("puzzles.level"), latest ? gradeName(latest.level) : none],
      ]),
    );
  }

  const themes = THEMES.map((theme) =>
    button(
      t(`puzzles.theme.${theme}`),
      closeThen(() => practise(theme)),
    ),
  );
  show();
  openDialog(
    t("puzzles.title"),
    html(
      "div",
      { class: "actions" },
      button(t("puzzles.next"), closeThen(practise), "primary"),
      button(t("today.puzzle"), closeThen(playToday)),
    ),
    totals,
    html("small", {}, t("puzzles.about")),
    html("h3", {}, t("puzzles.practise")),
    html("div", { class: "puzzle-themes" }, ...themes),
  );
  await progress.sync();
  show();
}
