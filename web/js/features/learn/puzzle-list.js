/** The list of puzzles, in groups by result, with a choice of grade and theme. */

import { CHOICES } from "../../storage/settings.js";
import { refusalText } from "../../text/engine-text.js";
import { t } from "../../text/translate.js";
import { button, choice } from "../../widgets/controls.js";
import { closeThen } from "../../widgets/dialog.js";
import { html } from "../../widgets/dom.js";
import { icon } from "../../widgets/icons.js";
import { renderText } from "../../widgets/render-text.js";
import { goalText, puzzleName } from "./exercise-text.js";
import { starRow } from "./stars.js";

/** @import { ListedPuzzle, Requests } from "../../engine/protocol.js" */

const THEMES = /** @type {const} */ ([
  "buried_low_card",
  "missed_space",
  "wasted_space",
  "early_draw",
  "needed_card_home",
  "missed_build",
  "missed_home",
]);
const GROUPS = /** @type {const} */ (["improvable", "untried", "perfect"]);
const FIRST_ROWS = 4;
const MORE_ROWS = 20;

/**
 * Returns a function that builds the list. The grade and theme are kept from one list to the next.
 * @param {import("../../game/page.js").Page} page
 * @param {object} deps
 * @param {() => string | undefined} deps.storedProgress
 * @param {(which: Requests["puzzle"]) => unknown} deps.openPuzzle
 */
export function createPuzzleList({ engine }, { storedProgress, openPuzzle }) {
  /** @type {Requests["puzzleList"]} */
  const filter = {};

  /** @param {ListedPuzzle} puzzle */
  function row({ number, grade, goal, startCount, stars }) {
    const onclick = closeThen(() => openPuzzle({ number, theme: filter.theme }));
    const task = goalText(goal, startCount);
    return html(
      "button",
      { type: "button", class: "option", onclick },
      html("span", {}, renderText(task), " ", html("small", {}, puzzleName({ number, grade }))),
      stars !== null && starRow(stars),
      icon("right"),
    );
  }

  /**
   * @param {(typeof GROUPS)[number]} name
   * @param {ListedPuzzle[]} puzzles
   */
  function group(name, puzzles) {
    const rows = html("div", { class: "puzzle-rows" }, ...puzzles.slice(0, FIRST_ROWS).map(row));
    const more = button(t("puzzles.more"), () => {
      const shown = rows.childElementCount;
      const added = puzzles.slice(shown, shown + MORE_ROWS).map(row);
      rows.append(...added);
      added[0]?.focus();
      if (rows.childElementCount === puzzles.length) more.remove();
    });
    const heading = html("h3", {}, t(`puzzles.group.${name}`, { count: puzzles.length }));
    return html("div", {}, heading, rows, puzzles.length > FIRST_ROWS && more);
  }

  return function buildList() {
    const groups = html("div", { class: "puzzle-groups" });

    /** @param {Requests["puzzleList"]} change */
    async function show(change) {
      Object.assign(filter, change);
      const reply = await engine.send("puzzleList", { ...filter, progress: storedProgress() });
      if (reply.error)
        return groups.replaceChildren(html("p", {}, renderText(refusalText(reply.error))));
      const listed = GROUPS.flatMap((name) => reply[name] ?? []);
      const solved = listed.filter(({ stars }) => stars).length;
      const stars = listed.reduce((sum, puzzle) => sum + (puzzle.stars ?? 0), 0);
      groups.replaceChildren(
        html("p", { role: "status" }, t("puzzles.totals", { solved, count: listed.length, stars })),
        ...GROUPS.flatMap((name) => (reply[name]?.length ? group(name, reply[name]) : [])),
      );
    }

    const grades = CHOICES.grade.map((grade) => [grade, t(`setting.grade.${grade}`)]);
    const gradeChoice = choice(
      { label: t("setting.grade") },
      Object.fromEntries(grades),
      filter.grade ?? "any",
      (grade) => show({ grade: grade === "any" ? undefined : grade }),
    );
    const themeMenu = html(
      "select",
      {},
      html("option", { value: "" }, t("puzzles.anyTheme")),
      ...THEMES.map((value) =>
        html("option", { value, selected: value === filter.theme }, t(`puzzles.theme.${value}`)),
      ),
    );
    themeMenu.addEventListener("change", () => show({ theme: themeMenu.value || undefined }));
    show({});
    const themeChoice = html("label", { class: "puzzle-theme" }, t("puzzles.themes"), themeMenu);
    return html("div", {}, gradeChoice, themeChoice, groups);
  };
}
