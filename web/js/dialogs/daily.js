/** The daily deal and its calendar. */

import { html } from "../dom.js";
import { loadRecords } from "../game/records.js";
import { state } from "../game/state.js";
import { settings } from "../storage/settings.js";
import { text } from "../text/en.js";
import { count, isoDate, showDate } from "../text/format.js";
import { changeGame } from "../ui/actions.js";
import { button, choice, figures, tool } from "../ui/controls.js";
import { closing, openDialog } from "./dialog.js";

const NOON = 12;
const A_MONDAY = { year: 2024, month: 0, day: 1 };

export async function openDaily() {
  const words = text.daily;
  let variant = settings.variant;
  /** @type {Awaited<ReturnType<typeof loadRecords>>} */
  let records = null;
  const month = new Date(new Date().getFullYear(), new Date().getMonth(), 1, NOON);
  const streaks = html("div", {});
  const monthName = html("h3", { "aria-live": "polite" });
  const days = html("div", { class: "calendar" });
  const previous = tool("left", words.previousMonth, () => turnMonth(-1));
  const next = tool("right", words.nextMonth, () => turnMonth(1));

  /** @param {string} daily An unfinished try at this date is taken up where it was left. */
  function playDay(daily) {
    const tried = records?.variants[variant].games.find((game) => game.daily === daily);
    const save =
      tried && tried.outcome !== "won" && tried.id !== state.own?.id && records?.saveOf(tried.id);
    changeGame(save ? { do: "resume", save } : { do: "deal", daily, variant });
  }

  /** @param {number} change */
  function turnMonth(change) {
    month.setMonth(month.getMonth() + change);
    show();
  }

  function show() {
    const calendar = records?.variants[variant].calendar;
    const today = isoDate(new Date());
    const shown = (/** @type {number | undefined} */ value) =>
      value === undefined ? text.records.none : count(value);
    streaks.replaceChildren(
      figures([
        [words.streak, shown(calendar?.streak)],
        [words.bestStreak, shown(calendar?.bestStreak)],
      ]),
    );
    monthName.textContent = showDate(month, { month: "long", year: "numeric" });
    const cells = datesOf(month).map((date, index) => {
      const outcome = calendar?.days[date];
      const attributes = {
        type: "button",
        "data-outcome": outcome,
        "aria-label": words.day(date, outcome),
        "aria-current": date === today && "date",
        disabled: date > today,
        onclick: closing(() => playDay(date)),
      };
      return html("button", attributes, String(index + 1));
    });
    cells[0]?.style.setProperty("grid-column-start", String(month.getDay() || 7));
    days.replaceChildren(...weekdays(), ...cells);
  }

  show();
  openDialog(
    words.title,
    choice({ label: text.deal.variant }, text.variants, variant, (chosen) => {
      variant = chosen;
      show();
    }),
    // The date is read at the press, since the dialog may have been open since yesterday.
    html(
      "div",
      { class: "actions" },
      button(
        words.playToday,
        closing(() => playDay(isoDate(new Date()))),
        "primary",
      ),
    ),
    streaks,
    html("div", { class: "month" }, previous, monthName, next),
    days,
    html("small", {}, words.legend),
  );
  records = await loadRecords();
  show();
}

/** @param {Date} month */
function datesOf(month) {
  const [year, number] = [month.getFullYear(), month.getMonth()];
  const length = new Date(year, number + 1, 0, NOON).getDate();
  return Array.from({ length }, (_, day) => isoDate(new Date(year, number, day + 1, NOON)));
}

function weekdays() {
  const { year, month, day } = A_MONDAY;
  return Array.from({ length: 7 }, (_, later) => {
    const name = showDate(new Date(year, month, day + later, NOON), { weekday: "short" });
    return html("span", { class: "weekday", "aria-hidden": "true" }, name);
  });
}
