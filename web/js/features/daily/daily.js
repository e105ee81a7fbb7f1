/** The daily deal and its calendar. */

import { count, duration, firstDayOfWeek, isoDate, showDate } from "../../text/format.js";
import { t } from "../../text/translate.js";
import { button, figures, menuItem, tool } from "../../widgets/controls.js";
import { closeThen, openDialog } from "../../widgets/dialog.js";
import { html } from "../../widgets/dom.js";
import { variantChoice } from "../../widgets/variant-choice.js";

/** @import { Page } from "../../game/page.js" */

const NOON = 12;
/**
 * The longest weekday name that fits. Some locales have no short names: Portugal's is "domingo".
 */
const MAX_WEEKDAY_LENGTH = 5;
const A_MONDAY = { year: 2024, month: 0, day: 1 };

/**
 * Creates the Daily dialog's menu item.
 * @param {Page} page
 * @param {{playPuzzle(): unknown}} deps
 */
export function createDaily(page, { playPuzzle }) {
  return { menuItem: menuItem("calendar", t("daily.title"), () => openDaily(page, playPuzzle)) };
}

/**
 * @param {Page} page
 * @param {() => unknown} playPuzzle
 */
async function openDaily({ engine, actions }, playPuzzle) {
  let variant = actions.currentVariant();
  /** @type {import("../../engine/protocol.js").Calendar | undefined} */
  let calendar;
  const month = new Date(new Date().getFullYear(), new Date().getMonth(), 1, NOON);
  const streaks = html("div", {});
  const monthName = html("h3", { "aria-live": "polite" });
  const days = html("div", { class: "calendar" });
  const previous = tool("left", t("daily.previousMonth"), () => turnMonth(-1));
  const next = tool("right", t("daily.nextMonth"), () => turnMonth(1));

  /** @param {string} date An unfinished game of that day's deal is continued. */
  function playDay(date) {
    actions.changeGame(engine.send("daily", { date, variant }));
  }

  async function load() {
    ({ calendar } = await engine.send("dailyResults", { variant, today: isoDate(new Date()) }));
    show();
  }

  /** @param {number} change */
  function turnMonth(change) {
    month.setMonth(month.getMonth() + change);
    show();
  }

  function show() {
    const today = isoDate(new Date());
    const shown = (/** @type {number | undefined} */ value) =>
      value === undefined ? t("figure.none") : count(value);
    streaks.replaceChildren(
      figures([
        [t("daily.streak"), shown(calendar?.streak)],
        [t("daily.bestStreak"), shown(calendar?.bestStreak)],
      ]),
    );
    monthName.textContent = showDate(month, { month: "long", year: "numeric" });
    const cells = datesOf(month).map((date, index) => {
      const outcome = calendar?.days[date];
      const won = calendar?.results[date];
      const result = won && t("win.result", { ...won, time: duration(won.elapsed) });
      const attributes = {
        type: "button",
        "data-outcome": outcome,
        "aria-label": t("daily.day", {
          date: showDate(date, { dateStyle: "long" }),
          outcome: outcome ?? "",
        }),
        // Beside a label, a title is read out as the description.
        title: result,
        "aria-current": date === today && "date",
        disabled: date > today,
        onclick: closeThen(() => playDay(date)),
      };
      return html("button", attributes, String(index + 1), won && dayResult(won));
    });
    const column = ((month.getDay() + 7 - firstDayOfWeek()) % 7) + 1;
    cells[0]?.style.setProperty("grid-column-start", String(column));
    days.replaceChildren(...weekdays(), ...cells);
  }

  show();
  openDialog(
    t("daily.title"),
    variantChoice(variant, (chosen) => {
      variant = chosen;
      load();
    }),
    // The date is read at the press, since the dialog may have been open since yesterday.
    html(
      "div",
      { class: "actions" },
      button(
        t("daily.playToday"),
        closeThen(() => playDay(isoDate(new Date()))),
        "primary",
      ),
      button(t("today.puzzle"), closeThen(playPuzzle)),
    ),
    streaks,
    html("div", { class: "month" }, previous, monthName, next),
    days,
    html("small", {}, t("daily.legend")),
  );
  await load();
}

/** @param {{moves: number, elapsed: number}} won */
function dayResult({ moves, elapsed }) {
  const figures = [duration(elapsed), count(moves)].map((figure) => html("span", {}, figure));
  return html("span", { class: "day-result" }, ...figures);
}

/** @param {Date} month */
function datesOf(month) {
  const [year, number] = [month.getFullYear(), month.getMonth()];
  const length = new Date(year, number + 1, 0, NOON).getDate();
  return Array.from({ length }, (_, day) => isoDate(new Date(year, number, day + 1, NOON)));
}

function weekdays() {
  const { year, month } = A_MONDAY;
  const day = A_MONDAY.day + firstDayOfWeek() - 1;
  const names = (/** @type {"short" | "narrow"} */ weekday) =>
    Array.from({ length: 7 }, (_, later) =>
      showDate(new Date(year, month, day + later, NOON), { weekday }),
    );
  const fits = names("short").every((name) => name.length <= MAX_WEEKDAY_LENGTH);
  return names(fits ? "short" : "narrow").map((name) =>
    html("span", { class: "weekday", "aria-hidden": "true" }, name),
  );
}
