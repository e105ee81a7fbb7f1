/** Hints. The first press shows the move and its aim, and the second the whole plan. */

import { sentences, t } from "../../text/translate.js";
import { announce } from "../../widgets/announcer.js";
import { showNotice } from "../../widgets/notices.js";
import { describeHint, describeStep } from "./advice.js";
import { think } from "./thinking.js";

/** @import { Hint } from "../../engine/protocol.js" */
/** @import { Hooks, Page } from "../../game/page.js" */

/**
 * @param {Page} page
 * @param {{rewindActions(): import("../../widgets/controls.js").Action[]}} deps
 */
export function createHints(page, { rewindActions }) {
  const { state, settings, board, messageLine } = page;
  /** The hint that is on the table. @type {{hint: Hint, whole: boolean} | null} */
  let onShow = null;

  /** @type {(fair: boolean, isWanted?: () => boolean) => Promise<Hint | null>} */
  const ask = (fair, isWanted) =>
    think(page, "hint", { fair }, { words: (done) => t("coach.thinking", done), isWanted });

  async function showHint() {
    const hint = await ask(settings.hintKind === "fair");
    if (hint) present(hint, onShow?.hint.outlook === hint.outlook);
  }

  /**
   * @param {Hint} hint
   * @param {boolean} [whole]
   */
  function present(hint, whole = false) {
    const hasPlan = hint.plan.length > 1 && ["winnable", "fair"].includes(hint.outlook);
    const shown = { hint, whole: whole && hasPlan };
    onShow = shown;
    board.marks.highlightMove({
      good: hint.move,
      aim: hint.aim,
      plan: shown.whole ? hint.plan : [],
    });
    if (hint.outlook === "lost") return sayLost(hint);
    const action = { label: t("hint.showPlan"), run: () => present(hint, true) };
    const offer = hasPlan && !whole ? { action } : {};
    messageLine.say(describeHint(hint), { stay: true, silent: shown.whole, ...offer });
    if (shown.whole) announce(sentences(t("hint.plan"), ...hint.plan.map(describeStep)));
  }

  /** @param {Hint} hint */
  function sayLost(hint) {
    const isHopeless = state.view?.canRewind === false || state.view?.moves === 0;
    const words = isHopeless ? t("coach.lostFromStart") : describeHint(hint);
    showNotice("coach", words, { actions: rewindActions(), untilMove: true });
  }

  /**
   * A plan on show stays there, a step shorter, for as long as the player follows it.
   * @type {Hooks["onView"]}
   */
  const onView = async (view, { moved, steps }) => {
    if (!moved) return;
    const before = onShow?.whole && onShow.hint;
    onShow = null;
    if (!before || view.state !== "playing") return;
    const made = steps?.filter((step) => !step.automatic).at(-1);
    const isEmpty = before.move?.goes === "empty" && !made?.onto && !made?.to.startsWith("f");
    if (steps?.[0]?.from !== before.move?.from || !(isEmpty || made?.to === before.move?.to))
      return;
    const next = await ask(before.outlook === "fair");
    if (next) present(next, next.plan.length <= before.plan.length);
  };

  return {
    onView,
    showHint,
    presentHint: present,
    /** @param {() => boolean} isWanted */
    winningHint: (isWanted) => ask(false, isWanted),
  };
}
