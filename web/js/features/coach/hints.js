/** Hints. The first press shows the move and its aim, and the second the whole plan. */

import { sentences, t } from "../../text/translate.js";
import { announce } from "../../widgets/announcer.js";
import { showNotice } from "../../widgets/notices.js";
import { describeHint, describeStep } from "./advice.js";
import { runCoachJob } from "./coach-job.js";

/** @import { Hint } from "../../engine/protocol.js" */
/** @import { Hooks, Page } from "../../game/page.js" */

/**
 * @param {Page} page
 * @param {{rewindActions(): import("../../widgets/controls.js").Action[]}} deps
 */
export function createHints(page, { rewindActions }) {
  const { state, settings, board, messageLine } = page;
  /** The hint on screen. @type {{hint: Hint, showsPlan: boolean} | null} */
  let current = null;

  /** @type {(fair: boolean, isWanted?: () => boolean) => Promise<Hint | null>} */
  const requestHint = (fair, isWanted) =>
    runCoachJob(page, "hint", { fair }, { describe: () => t("coach.wait"), isWanted });

  async function showHint() {
    const hint = await requestHint(settings.hintKind === "fair");
    if (hint) present(hint, current?.hint.outlook === hint.outlook);
  }

  /**
   * @param {Hint} hint
   * @param {boolean} [wantsPlan]
   */
  function present(hint, wantsPlan = false) {
    const hasPlan = hint.plan.length > 1 && ["winnable", "fair"].includes(hint.outlook);
    const showsPlan = wantsPlan && hasPlan;
    current = { hint, showsPlan };
    board.marks.highlightMove({ good: hint.move, aim: hint.aim, plan: showsPlan ? hint.plan : [] });
    if (hint.outlook === "lost") return sayLost(hint);
    const action = { label: t("hint.showPlan"), run: () => present(hint, true) };
    const offer = hasPlan && !showsPlan ? { action } : {};
    messageLine.say(describeHint(hint), { stay: true, silent: showsPlan, ...offer });
    if (showsPlan) announce(sentences(t("hint.plan"), ...hint.plan.map(describeStep)));
  }

  /** @param {Hint} hint */
  function sayLost(hint) {
    const wasLostFromStart = state.view?.canRewind === false || state.view?.moves === 0;
    const words = wasLostFromStart ? t("coach.lostFromStart") : describeHint(hint);
    showNotice("coach", words, { actions: rewindActions(), untilMove: true });
  }

  /**
   * Keeps a plan on screen, a step shorter each time, for as long as the player follows it.
   * @type {Hooks["onView"]}
   */
  const onView = async (view, { moved, steps }) => {
    if (!moved) return;
    const previous = current?.showsPlan && current.hint;
    current = null;
    if (!previous || view.state !== "playing") return;
    const lastMove = steps?.filter((step) => !step.automatic).at(-1);
    // Any empty pile is as good as the one in the plan.
    const usedEmptyPile =
      previous.move?.goes === "empty" && !lastMove?.onto && !lastMove?.to.startsWith("f");
    if (
      steps?.[0]?.from !== previous.move?.from ||
      !(usedEmptyPile || lastMove?.to === previous.move?.to)
    )
      return;
    const next = await requestHint(previous.outlook === "fair");
    if (next) present(next, next.plan.length <= previous.plan.length);
  };

  return {
    onView,
    showHint,
    presentHint: present,
    /** @param {() => boolean} isWanted */
    winningHint: (isWanted) => requestHint(false, isWanted),
  };
}
