/** The records: totals, a chart by difficulty, and past games. */

import { gradeName, refusalText } from "../../text/engine-text.js";
import { count, duration, percent } from "../../text/format.js";
import { t } from "../../text/translate.js";
import { button, figures, menuItem } from "../../widgets/controls.js";
import { openDialog } from "../../widgets/dialog.js";
import { html, setChildren } from "../../widgets/dom.js";
import { renderText } from "../../widgets/render-text.js";
import { variantChoice } from "../../widgets/variant-choice.js";
import { pastGame } from "./past-games.js";

/** @import { Totals } from "../../engine/protocol.js" */

/** The figures in the order in which they are shown, each with its format. */
const FIGURES = /** @type {const} */ ([
  ["played", count],
  ["won", count],
  ["unaided", count],
  ["rate", percent],
  ["bestHome", count],
  ["averageHome", count],
  ["streak", count],
  ["bestStreak", count],
  ["bestTime", duration],
  ["averageTime", duration],
  ["fewestMoves", count],
  ["averageMoves", count],
]);
/** Until there is a win, these could only be 0. */
const OF_WINS = ["unaided", "rate", "streak", "bestStreak"];

const PAGE_SIZE = 20;

/**
 * Creates the Records dialog's menu item.
 * @param {import("../../game/page.js").Page} page
 * @param {object} deps
 * @param {import("./past-games.js").StartReview} deps.startReview
 * @param {() => {element: HTMLElement, refresh(variant: string): unknown}} deps.habitsSection
 * @param {(onImported: (variant?: string | null) => Promise<void>) => HTMLElement} deps.transferSection
 * @param {() => {exportButton: HTMLElement, outcome: HTMLElement}} deps.exportControls
 */
export function createRecords(
  page,
  { startReview, habitsSection, transferSection, exportControls },
) {
  const { engine, state } = page;

  async function open() {
    let variant = state.own?.variant ?? page.settings.variant;
    let listed = PAGE_SIZE;
    const summary = html("div", {}, html("p", {}, t("records.loading")));
    const [warnings, list] = [html("div", {}), html("ol", { class: "past-games", tabindex: -1 })];
    const habits = habitsSection();
    const more = button(t("records.showMore"), () => {
      listed += PAGE_SIZE;
      refresh();
    });
    const clear = button(t("records.clear"), askToClear, "quiet");
    const footer = html("div", { class: "actions" }, more, clear);
    const heading = html("h3", {}, t("records.pastGames"));
    const games = html("section", { hidden: true }, heading, warnings, list, footer);

    async function refresh() {
      const records = await engine.send("records", { variant, count: listed });
      const { gameCount = 0, unreadableCount = 0, isWhole } = records;
      if (!records.totals || !records.grades || !records.games) return;
      setChildren(
        summary,
        totals(records.totals),
        !isWhole && html("p", {}, t("records.partial")),
        chart(records.grades),
      );
      habits.refresh(variant);
      setChildren(
        warnings,
        unreadableCount > 0 && html("p", {}, t("records.keptAside", { count: unreadableCount })),
        records.games.some((game) => game.outcome !== "won" && !game.helped) &&
          html("small", {}, t("records.reviewIsHelp")),
        gameCount === 0 && html("p", {}, t("records.noGames")),
      );
      setChildren(
        list,
        ...records.games.map((game) => pastGame(page, game, { startReview, deleteGame })),
      );
      [games.hidden, more.hidden, clear.hidden] = [false, gameCount <= listed, gameCount === 0];
    }

    /** @param {string} game */
    async function deleteGame(game) {
      list.focus({ preventScroll: true });
      const { error } = await engine.send("delete", { game });
      page.archive.catchUp();
      await refresh();
      if (!error) return;
      warnings.prepend(html("p", { role: "alert" }, renderText(refusalText(error))));
      warnings.scrollIntoView({ block: "nearest" });
    }

    const variants = variantChoice(variant, (chosen) => {
      [variant, listed] = [chosen, PAGE_SIZE];
      refresh();
    });
    /** @param {string | null} [arrivedIn] A variant in which games have arrived. */
    async function showImported(arrivedIn) {
      for (const radio of variants.querySelectorAll("input")) {
        if (radio.value === arrivedIn) [radio.checked, variant] = [true, arrivedIn];
      }
      await refresh();
    }

    const transfer = transferSection(showImported);
    openDialog(t("records.title"), variants, summary, habits.element, games, transfer);
    await refresh();
  }

  function askToClear() {
    const { exportButton, outcome } = exportControls();
    async function clear() {
      const { error } = await engine.send("clear");
      if (error) return setChildren(outcome, renderText(refusalText(error)));
      await page.archive.catchUp();
      open();
    }
    const buttons = [
      exportButton,
      button(t("records.keep"), open),
      button(t("records.clear.yes"), clear),
    ];
    openDialog(
      t("records.clear.ask"),
      html("p", {}, t("records.clear.warning")),
      html("div", { class: "actions" }, ...buttons),
      outcome,
    );
  }

  return { menuItem: menuItem("chart", t("records.title"), open) };
}

/**
 * The figures that have something to say.
 * @param {Totals} all
 */
function totals(all) {
  const shown = FIGURES.filter(
    ([name]) => all[name] !== null && (all.won > 0 || !OF_WINS.includes(name)),
  );
  return figures(
    shown.map(([name, format]) => [t(`records.figure.${name}`), format(all[name] ?? 0)]),
  );
}

/**
 * A bar for each grade that has been played, which opens to show that grade's figures.
 * @param {Record<string, Totals>} grades
 */
function chart(grades) {
  const played = Object.entries(grades).filter(([, own]) => own.played > 0);
  if (played.length === 0) return null;
  const rows = played.map(([grade, own]) => {
    const bar = html("span", { class: "chart-bar" });
    bar.style.setProperty("--won", String(own.rate ?? 0));
    bar.style.setProperty("--unaided", String(own.unaided / own.played));
    const name = html("span", {}, gradeName(grade));
    return html(
      "details",
      {},
      html("summary", {}, name, bar, html("small", {}, t("records.wonOf", own))),
      totals(own),
    );
  });
  const key = played.some(([, own]) => own.won > 0) && html("small", {}, t("records.chartKey"));
  return html("div", { class: "chart" }, html("h3", {}, t("records.byDifficulty")), ...rows, key);
}
