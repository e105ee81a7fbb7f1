/** Hints. The first press shows a move and what its plan gains. The second acts the plan out. */

import { phrase, sentences, t } from "../../text/translate.js";
import { announce } from "../../widgets/announcer.js";
import { showNotice } from "../../widgets/notices.js";
import { describeHint, describeStep } from "./advice.js";
import { runCoachJob } from "./coach-job.js";
import { describePayoff } from "./gains.js";

/** @import { Hint, Move, Progress } from "../../engine/protocol.js" */
/** @import { Hooks, Page } from "../../game/page.js" */

/**
 * @typedef {object} ShownHint
 * @property {Hint} hint
 * @property {boolean} [isMeanwhile] It goes by the visible cards, while a win is searched for.
 * @property {boolean} [staysOn] Its plan was asked for, so each step shows after the one before.
 */

/**
 * @param {Page} page
 * @param {{rewindActions(): import("../../widgets/controls.js").Action[]}} deps
 */
export function createHints(page, { rewindActions }) {
  const { state, settings, board, messageLine } = page;
  const planAction = { label: t("hint.showPlan"), run: actOut };
  /** @type {ShownHint | null} */
  let current = null;
  /** The player is part of the way through a plan by the visible cards, which must not change. */
  let isInVisiblePlan = false;
  let isActing = false;
  let clearWords = () => {};
  const settingsInUse = () => `${settings.hintKind} ${settings.runs}`;
  let lastSettings = settingsInUse();

  /** @type {(fair: boolean, isWanted?: () => boolean) => Promise<Hint | null>} */
  const requestHint = (fair, isWanted) =>
    runCoachJob(page, "hint", { fair }, { describe: handleProgress, isWanted });

  /** @param {Progress["hint"]} progress */
  function handleProgress({ meanwhile }) {
    if (!meanwhile) return t("coach.wait");
    if (!current?.isMeanwhile) present({ hint: meanwhile, isMeanwhile: true });
    return null;
  }

  async function showHint() {
    if (!current) return fetchHint();
    if (hasPlan(current.hint)) actOut();
    else present(current);
  }

  async function fetchHint(staysOn = false) {
    const hint = await requestHint(settings.hintKind === "fair" || isInVisiblePlan);
    // If the search was cut short, the advice given meanwhile stands.
    const final = hint ?? (current?.isMeanwhile && current.hint);
    if (final) present({ hint: final, staysOn: staysOn || current?.staysOn });
  }

  /**
   * For Watch, which plays only a way to win. Advice that was shown meanwhile goes with the search.
   * @param {() => boolean} isWanted
   */
  async function winningHint(isWanted) {
    const hint = await requestHint(false, isWanted);
    if (current?.isMeanwhile) {
      removeHint();
      board.marks.highlightMove({});
    }
    return hint;
  }

  /** @param {ShownHint} shown */
  function present(shown) {
    const { hint } = shown;
    const isSamePlan = JSON.stringify(hint.plan) === JSON.stringify(current?.hint.plan);
    current = shown;
    if (isActing && isSamePlan && hasPlan(hint)) return;
    board.stopActing();
    board.marks.highlightMove({ good: hint.move, aim: hint.aim });
    if (hint.outlook === "lost") sayLost(hint);
    else say(describeHint(hint, shown.isMeanwhile));
  }

  /** @param {import("../../text/translate.js").Text} words */
  function say(words, silent = false) {
    const offer = current && hasPlan(current.hint) ? { action: planAction } : {};
    clearWords = messageLine.say(words, { stay: true, silent, ...offer });
  }

  /** @param {Hint} hint */
  function sayLost(hint) {
    clearWords();
    const wasLostFromStart = state.view?.canRewind === false || state.view?.moves === 0;
    const words = wasLostFromStart ? t("coach.lostFromStart") : describeHint(hint);
    showNotice("coach", words, { actions: rewindActions(), untilMove: true });
  }

  function actOut() {
    if (!current) return;
    const { hint } = current;
    current.staysOn = true;
    board.actOut(hint.plan, {
      onStep(index) {
        isActing = true;
        const [step, place] = [hint.plan[index], { number: index + 1, total: hint.plan.length }];
        const words = step && phrase("hint.actedStep", { ...place, step: describeStep(step) });
        say(words ?? describePayoff(hint), true);
      },
      onEnd() {
        isActing = false;
        if (current) say(describeHint(current.hint, current.isMeanwhile), true);
      },
    });
    announce(sentences(t("hint.plan"), ...hint.plan.map(describeStep), describePayoff(hint)));
  }

  function removeHint() {
    current = null;
    board.stopActing();
    clearWords();
  }

  /** @type {Hooks["onView"]} */
  const onView = (view, { moved, steps = [] }) => {
    const isPlaying = view.mode === "playing";
    const isWatchWaiting = view.mode === "watching" && current?.isMeanwhile;
    if (!moved && (isPlaying || isWatchWaiting || !current)) return;
    const previous = current;
    removeHint();
    if (!moved) board.marks.highlightMove({});
    const goesOn =
      previous && isPlaying && view.state === "playing" && follows(previous.hint, steps);
    isInVisiblePlan = Boolean(goesOn) && previous?.hint.outlook !== "winnable";
    if (goesOn && previous.staysOn) fetchHint(true);
  };

  /** A hint on screen must name the gestures that the settings allow. */
  function onSettings() {
    if (lastSettings === settingsInUse()) return;
    [lastSettings, isInVisiblePlan] = [settingsInUse(), false];
    if (!current) return;
    removeHint();
    fetchHint();
  }

  return {
    onView,
    onSettings,
    showHint,
    /** @param {Hint} hint */
    presentHint: (hint) => present({ hint }),
    winningHint,
  };
}

/** @param {Hint} hint */
function hasPlan({ plan, outlook }) {
  return plan.length > 1 && outlook !== "lost";
}

/**
 * Whether a turn made the first step of a plan that has more.
 * @param {Hint} hint
 * @param {Move[]} steps
 */
function follows(hint, steps) {
  const last = steps.filter((step) => !step.automatic).at(-1);
  if (!hasPlan(hint) || !last || steps[0]?.from !== hint.move?.from) return false;
  // Any empty pile is as good as the one in the plan.
  const fillsEmptyPile = !last.onto && !last.to.startsWith("f");
  return last.to === hint.move?.to || (hint.move?.goes === "empty" && fillsEmptyPile);
}
