/** Hints, the way back to a winnable position, and the ways out of a dead end. */

import { takes } from "../../game/state.js";
import { t } from "../../text/translate.js";
import { showNotice } from "../../widgets/notices.js";
import { because, describeHint, describeNeverWinnable, describeTurningPoint } from "./advice.js";

/** @import { Hint, Requests } from "../../engine/protocol.js" */
/** @import { Hooks, Page } from "../../game/page.js" */

/** @param {Page} page */
export function createCoach({ state, settings, engine, board, actions, messageLine }) {
  const goBack = { label: t("coach.back"), run: backToWinnable };

  async function showHint() {
    const hint = await think("hint", { fair: settings.hintKind === "fair" });
    if (hint) presentHint(hint);
  }

  /** @param {Hint} hint */
  function presentHint(hint) {
    board.marks.pointOut({ good: hint.move });
    messageLine.say(describeHint(hint), { stay: true });
    if (hint.outlook === "lost" && state.view?.state === "playing") {
      showNotice("coach", t("coach.lost"), { actions: [goBack], untilMove: true });
    }
  }

  async function backToWinnable() {
    const findings = await think("back", {});
    if (!findings) return;
    if (findings.lastWinnable < 0)
      return messageLine.say(describeNeverWinnable(findings), { stay: true });
    await engine.send("goBack", { cursor: findings.lastWinnable });
    board.marks.pointOut({ good: findings.better, bad: findings.played });
    showNotice("coach", describeTurningPoint(findings), { untilMove: true });
  }

  /**
   * Runs a job, showing its progress and a way to cancel it if it takes a while.
   * @template {"hint" | "back"} Name
   * @param {Name} name
   * @param {Requests[Name]} fields
   * @param {() => boolean} [isWanted]
   */
  async function think(name, fields, isWanted) {
    let isShown = false;
    const action = { label: t("coach.cancel"), run: () => engine.send("cancel") };
    /** @param {{positions: number}} progress */
    function onProgress({ positions }) {
      messageLine.say(t("coach.thinking", { positions }), { action, stay: true, silent: isShown });
      isShown = true;
    }
    const result = await engine.runJob(name, fields, { onProgress, isWanted });
    if (isShown) messageLine.clear();
    return result;
  }

  /** @type {Hooks["onView"]} */
  const onView = (view, { moved }) => {
    if (!moved || !takes(state, "restart") || !(view.state === "stuck" || view.blocked)) return;
    const ways = [
      goBack,
      { label: t("coach.startOver"), run: actions.restart },
      { label: t("game.dealAgain"), run: actions.newDeal },
    ];
    showNotice("coach", t(view.blocked ? "coach.blocked" : "coach.stuck"), {
      actions: ways,
      untilMove: true,
    });
  };

  return {
    onView,
    showHint,
    presentHint,
    /** @param {() => boolean} isWanted */
    winningHint: (isWanted) => think("hint", { fair: false }, isWanted),
    because,
    describeTurningPoint,
    describeNeverWinnable,
  };
}
