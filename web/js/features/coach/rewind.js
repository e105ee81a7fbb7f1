/** Rewinds to the last winnable position. A slow search first rewinds to its best answer so far. */

import { isDeadEnd } from "../../game/state.js";
import { percent } from "../../text/format.js";
import { sentences, t } from "../../text/translate.js";
import { closeNotice, showNotice } from "../../widgets/notices.js";
import { describeLosingMove, describeNeverWinnable } from "./advice.js";
import { runCoachJob } from "./coach-job.js";

/** @import { LosingMove } from "../../engine/protocol.js" */
/** @import { Hooks, Page } from "../../game/page.js" */

/** Most searches have finished by then, so the cards move only once. */
const EARLY_REWIND_DELAY_MS = 450;

/** @param {Page} page */
export function createRewind(page) {
  const { state, engine, board, messageLine } = page;
  const rewindAction = { label: t("coach.back"), run: search };

  async function search() {
    const start = performance.now();
    /** The provisional answer that was rewound to, and whether that rewind is done. */
    const early = { shown: /** @type {LosingMove | null} */ (null), isDone: false };
    let clearMessage = () => {};

    /** Returns the progress message, until an early rewind. @param {LosingMove} found */
    function handleProgress(found) {
      const looking = t("coach.looking", { share: percent(found.share) });
      if (!early.shown && found.played && performance.now() - start > EARLY_REWIND_DELAY_MS) {
        early.shown = found;
        rewindEarly(found).then(() => Object.assign(early, { isDone: true }));
      }
      if (!early.shown) return looking;
      if (early.isDone) sayProvisional(early.shown, found, looking);
      return null;
    }

    /** @type {(shown: LosingMove, found: LosingMove, looking: string) => void} */
    function sayProvisional(shown, found, looking) {
      const isLater = found.lastWinnable > shown.lastWinnable;
      // The cards never move a second time unasked. This makes the next progress event rewind.
      const run = () => Object.assign(early, { shown: null, isDone: false });
      const offer = isLater ? { action: { label: t("coach.goLater"), run } } : {};
      if (isLater) unmarkPlayedMove(shown);
      const advice = isLater ? t("coach.later", found) : describeLosingMove(found);
      clearMessage = messageLine.say(sentences(advice, looking), {
        stay: true,
        silent: true,
        ...offer,
      });
    }

    const found = await runCoachJob(page, "findLosingMove", {}, { describe: handleProgress });
    clearMessage();
    if (!found) return;
    if (found.lastWinnable < 0) return sayNeverWinnable(found);
    if (!early.shown || early.shown.lastWinnable === found.lastWinnable)
      return rewindAndAdvise(found);
    unmarkPlayedMove(early.shown);
    const actions = [{ label: t("coach.goLater"), run: () => rewindAndAdvise(found) }];
    showNotice("coach", t("coach.later", found), { actions, untilMove: true });
  }

  /** @param {LosingMove} found */
  async function rewindEarly(found) {
    await engine.send("rewind", { cursor: found.lastWinnable });
    markMoves(found);
  }

  /** @param {LosingMove} found */
  async function rewindAndAdvise(found) {
    await engine.send("rewind", { cursor: found.lastWinnable });
    showAdvice(found);
  }

  /** @param {LosingMove} found */
  function markMoves({ better, played }) {
    const tags = { bad: t("review.tag.played"), good: t("review.tag.better") };
    board.marks.highlightMove({ good: better?.move, bad: played, tags });
  }

  /** Removes the mark from a move that has turned out not to lose. @param {LosingMove} shown */
  function unmarkPlayedMove({ better }) {
    board.marks.highlightMove({ good: better?.move });
  }

  /** Explains the losing move, from the position before it. @param {LosingMove} found */
  function showAdvice(found) {
    markMoves(found);
    showNotice("coach", describeLosingMove(found), { untilMove: true });
  }

  /** @param {LosingMove} found */
  function sayNeverWinnable(found) {
    closeNotice("coach");
    messageLine.say(describeNeverWinnable(found), { stay: true });
  }

  /**
   * At a dead end, a short search tells whether the deal could ever have been won.
   * @type {Hooks["onView"]}
   */
  const onView = (view, { moved }) => {
    if (moved && view.canRewind && isDeadEnd(state)) engine.send("preSolve");
  };

  return { onView, showAdvice, rewindActions: () => (state.view?.canRewind ? [rewindAction] : []) };
}
