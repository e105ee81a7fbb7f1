/** The idle offers under the table: the lesson, today's deal and puzzle, and the streak. */

import { isOwn } from "../../game/state.js";
import { isoDate } from "../../text/format.js";
import { t } from "../../text/translate.js";
import { button } from "../../widgets/controls.js";
import { html } from "../../widgets/dom.js";
import { showIdleOffer } from "../../widgets/message-area.js";

/** @import { ProgressSummary, DailyResults } from "../../engine/protocol.js" */
/** @import { Hooks, Page } from "../../game/page.js" */
/** @import { Action } from "../../widgets/controls.js" */

/** The delay before the records are read, so that the first move does not wait for them. */
const FIRST_REFRESH_DELAY_MS = 1000;
/** After this many turns the offers are hidden until the game is over. */
const TURNS_UNTIL_HIDDEN = 10;

/**
 * Creates the feature that keeps the idle offers up to date.
 * @param {Page} page
 * @param {object} deps
 * @param {{latest(): ProgressSummary | null, refresh(): unknown}} deps.progress
 * @param {Action} deps.lesson
 * @param {() => unknown} deps.openDaily
 * @param {() => unknown} deps.playPuzzle
 * @param {() => boolean} deps.hasRival Whether a challenge is showing, which leaves room for one offer.
 * @returns {Hooks}
 */
export function createToday({ state, engine, archive, actions }, deps) {
  /** @type {(Partial<DailyResults> & {variant: string, day: string}) | null} */
  let tally = null;
  let turns = 0;
  let shown = "";
  let isStarted = false;
  let timer = 0;

  async function loadTally() {
    // A page that opened on a puzzle or a replay has not yet shown the player's own game.
    const [variant, day] = [actions.currentVariant(), isoDate(new Date())];
    if (document.hidden) return;
    const reply = await engine.send("dailyResults", { variant, today: day });
    if (tally?.day !== day) turns = 0;
    tally = { ...reply, variant, day };
    show();
  }

  /** Refreshes the offers now and again at midnight. No timer is set while the page is hidden. */
  async function refresh() {
    clearTimeout(timer);
    if (document.hidden) return;
    timer = window.setTimeout(refresh, new Date().setHours(24, 0, 0, 0) - Date.now());
    await deps.progress.refresh();
    // Catch up in short steps first, or the tally would read a long history at once and delay a
    // move.
    await archive.catchUp();
    loadTally();
  }

  function offers() {
    const [{ view }, achieved] = [state, deps.progress.latest()];
    if (!view || !isOwn(view) || !tally?.calendar) return [];
    if (view.inProgress && turns >= TURNS_UNTIL_HIDDEN) return [];
    const { day, calendar, hasWon } = tally;
    const isNewcomer = !hasWon && achieved?.lesson !== null && turns < TURNS_UNTIL_HIDDEN;
    if (deps.hasRival()) return isNewcomer ? [deps.lesson] : [];
    const isDealWaiting = calendar.days[day] !== "won" && view.daily !== day;
    return [
      isNewcomer && deps.lesson,
      isDealWaiting && { label: t("today.deal"), run: deps.openDaily },
      !achieved?.solvedToday && { label: t("today.puzzle"), run: deps.playPuzzle },
      calendar.streak > 0 && { label: t("today.streak", { days: calendar.streak }), run: null },
    ].filter((offer) => offer !== false);
  }

  function show() {
    const current = offers();
    const labels = current.map(({ label }) => label).join();
    if (labels === shown) return;
    shown = labels;
    showIdleOffer(
      "today",
      ...current.map(({ label, run }) => (run ? button(label, run) : html("span", {}, label))),
    );
  }

  document.addEventListener("visibilitychange", () => isStarted && refresh());
  return {
    onStart() {
      isStarted = true;
      if (!document.hidden) timer = window.setTimeout(refresh, FIRST_REFRESH_DELAY_MS);
    },
    onRecords: () => tally && loadTally(),
    onProgress: () => (tally && !state.view?.exercise ? loadTally() : show()),
    onView(view, { moved, steps }) {
      if (steps && isOwn(view)) turns += 1;
      if (!moved || !tally) return;
      show();
      // The timer runs late if the device has slept.
      if (tally.day !== isoDate(new Date())) refresh();
      else if (isOwn(view) && (view.state === "won" || view.variant !== tally.variant)) loadTally();
    },
  };
}
