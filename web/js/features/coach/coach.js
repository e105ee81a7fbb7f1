/** Hints, and the way back to a winnable position. */

import { t } from "../../text/translate.js";
import { showNotice } from "../../widgets/notices.js";
import { because, describeHint, describeNeverWinnable, describeTurningPoint } from "./advice.js";

/** @import { Hint, Requests } from "../../engine/protocol.js" */
/** @import { Page } from "../../game/page.js" */

/** @param {Page} page */
export function createCoach({ state, settings, engine, board, messageLine }) {
  const goBack = { label: t("coach.back"), run: backToWinnable };

  async function showHint() {
    const hint = await think("hint", { fair: settings.hintKind === "fair" });
    if (hint) presentHint(hint);
  }

  /** @param {Hint} hint */
  function presentHint(hint) {
    board.marks.pointOut({ good: hint.move });
    if (hint.outlook === "lost" && state.view?.state === "playing")
      showNotice("coach", describeHint(hint), { actions: [goBack], untilMove: true });
    else messageLine.say(describeHint(hint), { stay: true });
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

  return {
    waysBack: () => [goBack],
    showHint,
    presentHint,
    /** @param {() => boolean} isWanted */
    winningHint: (isWanted) => think("hint", { fair: false }, isWanted),
    because,
    describeTurningPoint,
    describeNeverWinnable,
  };
}
