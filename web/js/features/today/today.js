/** Quiet offers under the table: the lesson, today's deal and puzzle, and the streak. */

import { isOwn } from "../../game/state.js";
import { isoDate } from "../../text/format.js";
import { t } from "../../text/translate.js";
import { button } from "../../widgets/controls.js";
import { showAtRest } from "../../widgets/dock.js";
import { html } from "../../widgets/dom.js";

/** @import { Achievements, Tally } from "../../engine/protocol.js" */
/** @import { Hooks, Page } from "../../game/page.js" */
/** @import { Action } from "../../widgets/controls.js" */

/** The first move must not wait behind the records. */
const ASK_AFTER_MS = 1000;
/** A player who has settled into a game is left in peace until it is over. */
const TURNS_TO_SETTLE = 10;

/**
 * @param {Page} page
 * @param {object} needs
 * @param {{latest(): Achievements | null, refresh(): unknown}} needs.progress
 * @param {Action} needs.lesson
 * @param {() => unknown} needs.openDaily
 * @param {() => unknown} needs.playPuzzle
 * @param {() => boolean} needs.hasRival The row then says what there is to beat, with room for one offer.
 * @returns {Hooks}
 */
export function createToday({ state, engine, archive }, needs) {
  /** @type {(Partial<Tally> & {variant: string, day: string}) | null} */
  let tally = null;
  let turns = 0;
  let shown = "";
  let isStarted = false;
  let timer = 0;

  async function ask() {
    const [variant, day] = [state.own?.variant, isoDate(new Date())];
    if (!variant || document.hidden) return;
    const told = await engine.send("tally", { variant, today: day });
    if (tally?.day !== day) turns = 0;
    tally = { ...told, variant, day };
    show();
  }

  /** It comes round again at midnight, but no timer runs while the page is hidden. */
  async function refresh() {
    clearTimeout(timer);
    if (document.hidden) return;
    timer = window.setTimeout(refresh, new Date().setHours(24, 0, 0, 0) - Date.now());
    await needs.progress.refresh();
    // A tally would read a long history in one go, and hold up a move.
    await archive.catchUp();
    ask();
  }

  function offers() {
    const [{ view }, achieved] = [state, needs.progress.latest()];
    if (!view || !isOwn(view) || !tally?.calendar) return [];
    if (view.inProgress && turns >= TURNS_TO_SETTLE) return [];
    const { day, calendar, hasWon } = tally;
    const isNewcomer = !hasWon && achieved?.lesson !== null && turns < TURNS_TO_SETTLE;
    if (needs.hasRival()) return isNewcomer ? [needs.lesson] : [];
    const isDealWaiting = calendar.days[day] !== "won" && view.daily !== day;
    return [
      isNewcomer && needs.lesson,
      isDealWaiting && { label: t("today.deal"), run: needs.openDaily },
      !achieved?.solvedToday && { label: t("today.puzzle"), run: needs.playPuzzle },
      calendar.streak > 0 && { label: t("today.streak", { days: calendar.streak }), run: null },
    ].filter((offer) => offer !== false);
  }

  function show() {
    const current = offers();
    const labels = current.map(({ label }) => label).join();
    if (labels === shown) return;
    shown = labels;
    showAtRest(
      "today",
      ...current.map(({ label, run }) => (run ? button(label, run) : html("span", {}, label))),
    );
  }

  document.addEventListener("visibilitychange", () => isStarted && refresh());
  return {
    onStart() {
      isStarted = true;
      if (!document.hidden) timer = window.setTimeout(refresh, ASK_AFTER_MS);
    },
    onProgress: () => (tally && !state.view?.exercise ? ask() : show()),
    onView(view, { moved, steps }) {
      if (steps && isOwn(view)) turns += 1;
      if (!moved || !tally) return;
      show();
      // The timer runs late if the device has slept.
      if (tally.day !== isoDate(new Date())) refresh();
      else if (isOwn(view) && (view.state === "won" || view.variant !== tally.variant)) ask();
    },
  };
}
