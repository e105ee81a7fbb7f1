/** The records: totals, a chart by difficulty, past games, and export and import. */

import { html, setChildren } from "../dom.js";
import { loadRecords } from "../game/records.js";
import { asideKeys } from "../storage/local.js";
import { settings } from "../storage/settings.js";
import { text } from "../text/en.js";
import { count, duration, percent } from "../text/format.js";
import { button, choice, figures } from "../ui/controls.js";
import { withSuits } from "../ui/messages.js";
import { exportEverything, importFile } from "../ui/transfer.js";
import { openDialog } from "./dialog.js";
import { pastGames } from "./past-games.js";

/** @typedef {import("../types.js").Totals} Totals */
/** @typedef {import("../types.js").Grade} Grade */

export async function openRecords() {
  const words = text.records;
  let variant = settings.variant;
  /** @type {Awaited<ReturnType<typeof loadRecords>>} */
  let records = null;
  const summary = html("div", {}, html("p", {}, words.loading));
  const games = html("section", {});

  function show() {
    if (!records) return;
    const own = records.variants[variant];
    const unreadable = records.unreadableCount + asideKeys().length;
    setChildren(summary, totals(own.totals), html("h3", {}, words.byDifficulty), chart(own.grades));
    setChildren(
      games,
      unreadable > 0 && html("p", {}, words.keptAside(unreadable)),
      html("h3", {}, words.pastGames),
      pastGames(own.games, records.saveOf),
    );
  }

  async function refresh() {
    records = await loadRecords();
    show();
  }

  const variants = choice({ label: text.deal.variant }, text.variants, variant, (chosen) => {
    variant = chosen;
    show();
  });
  openDialog(words.title, variants, summary, transfer(refresh), games);
  await refresh();
}

/** @param {Totals} all */
function totals(all) {
  const names = /** @type {(keyof Totals)[]} */ (Object.keys(text.records.figures));
  return figures(
    names.map((name) => {
      const value = all[name];
      const format = name === "rate" ? percent : name === "bestTime" ? duration : count;
      return [text.records.figures[name], value === null ? text.records.none : format(value)];
    }),
  );
}

/**
 * A bar for each grade, which opens to show that grade's figures.
 * @param {Record<Grade, Totals>} grades
 */
function chart(grades) {
  const rows = Object.entries(grades).map(([grade, own]) => {
    const bar = html("span", { class: "chart-bar" });
    bar.style.setProperty("--won", percent(own.rate ?? 0));
    bar.style.setProperty("--unaided", percent(own.unaided / (own.played || 1)));
    const name = html("span", {}, text.grades[/** @type {Grade} */ (grade)]);
    return html(
      "details",
      {},
      html("summary", {}, name, bar, html("small", {}, text.records.wonOf(own))),
      totals(own),
    );
  });
  return html("div", { class: "chart" }, ...rows, html("small", {}, text.records.chartKey));
}

/** @param {() => void} onImported */
function transfer(onImported) {
  const words = text.records;
  const outcome = html("p", { role: "status" });
  const picker = html("input", {
    type: "file",
    accept: ".json,application/json,text/plain",
    hidden: true,
  });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    /** @param {number} share */
    const showProgress = (share) => setChildren(outcome, words.importing(share));
    showProgress(0);
    setChildren(outcome, ...withSuits(await importFile(file, showProgress)));
    picker.value = "";
    onImported();
  });
  const buttons = [
    button(words.export, exportEverything),
    button(words.import, () => picker.click()),
  ];
  return html(
    "section",
    {},
    html("h3", {}, words.transfer),
    html("div", { class: "actions" }, ...buttons),
    picker,
    outcome,
  );
}
