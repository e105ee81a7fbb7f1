/** The records: totals, a chart by difficulty, and past games. */

import { asideKeys } from "../../storage/local.js";
import { gradeName } from "../../text/engine-words.js";
import { count, duration, percent } from "../../text/format.js";
import { t } from "../../text/translate.js";
import { figures, menuItem } from "../../widgets/controls.js";
import { openDialog } from "../../widgets/dialog.js";
import { html, setChildren } from "../../widgets/dom.js";
import { settingChoice } from "../../widgets/setting-control.js";
import { pastGames } from "./past-games.js";

/** @import { Totals } from "../../engine/protocol.js" */

const FIGURES = /** @type {const} */ ([
  "played",
  "won",
  "unaided",
  "rate",
  "streak",
  "bestStreak",
  "bestTime",
  "fewestMoves",
]);

/**
 * @param {import("../../game/page.js").Page} page
 * @param {object} needs
 * @param {(subject: {save: string, cursor: number}) => void} needs.startReview
 * @param {(onImported: () => void) => HTMLElement} needs.transferSection
 */
export function createRecords(page, { startReview, transferSection }) {
  async function open() {
    let variant = page.settings.variant;
    /** @type {Awaited<ReturnType<typeof page.archive.summarise>>} */
    let records = null;
    const summary = html("div", {}, html("p", {}, t("records.loading")));
    const games = html("section", {});

    function show() {
      const own = records?.variants[variant];
      if (!records || !own) return;
      const unreadable = records.unreadableCount + asideKeys().length;
      setChildren(
        summary,
        totals(own.totals),
        html("h3", {}, t("records.byDifficulty")),
        chart(own.grades),
      );
      setChildren(
        games,
        unreadable > 0 && html("p", {}, t("records.keptAside", { count: unreadable })),
        html("h3", {}, t("records.pastGames")),
        pastGames(page, own.games, { saveOf: records.saveOf, startReview }),
      );
    }

    async function refresh() {
      records = await page.archive.summarise();
      show();
    }

    const variants = settingChoice("variant", variant, (chosen) => {
      variant = chosen;
      show();
    });
    openDialog(t("records.title"), variants, summary, transferSection(refresh), games);
    await refresh();
  }

  return { menuItem: menuItem("chart", t("records.title"), open) };
}

/** @param {Totals} all */
function totals(all) {
  return figures(
    FIGURES.map((name) => {
      const value = all[name];
      const format = name === "rate" ? percent : name === "bestTime" ? duration : count;
      return [t(`records.figure.${name}`), value === null ? t("figure.none") : format(value)];
    }),
  );
}

/**
 * A bar for each grade, which opens to show that grade's figures.
 * @param {Record<string, Totals>} grades
 */
function chart(grades) {
  const rows = Object.entries(grades).map(([grade, own]) => {
    const bar = html("span", { class: "chart-bar" });
    bar.style.setProperty("--won", String(own.rate ?? 0));
    bar.style.setProperty("--unaided", String(own.unaided / (own.played || 1)));
    const name = html("span", {}, gradeName(grade));
    return html(
      "details",
      {},
      html("summary", {}, name, bar, html("small", {}, t("records.wonOf", own))),
      totals(own),
    );
  });
  return html("div", { class: "chart" }, ...rows, html("small", {}, t("records.chartKey")));
}
