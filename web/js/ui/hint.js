/** Asking the coach for a hint, or for the way back to a winnable position. */

import { pointOut } from "../board/marks.js";
import { send } from "../game/engine.js";
import { cancelJob, runJob } from "../game/jobs.js";
import { state } from "../game/state.js";
import { settings } from "../storage/settings.js";
import { text } from "../text/en.js";
import { clearMessage, say } from "./messages.js";
import { showNotice } from "./notices.js";

/** @typedef {import("../types.js").Hint} Hint */
/** @typedef {import("../types.js").Findings} Findings */

export const goBack = { label: text.coach.back, run: backToWinnable };

export async function showHint() {
  const hint = await askForHint(settings.hintKind === "fair");
  if (hint) presentHint(hint);
}

/**
 * @param {boolean} fair
 * @returns {Promise<Hint | null>}
 */
export async function askForHint(fair) {
  return state.view?.reviewing ? null : think({ do: "hint", fair });
}

/** @param {Hint} hint */
export function presentHint(hint) {
  pointOut({ good: hint.move });
  say(text.coach.hint(hint), { stay: true });
  if (hint.outlook === "lost" && state.view?.state === "playing") {
    showNotice("coach", text.coach.lost, { actions: [goBack], untilMove: true });
  }
}

async function backToWinnable() {
  /** @type {Findings | null} */
  const findings = await think({ do: "back" });
  if (!findings) return;
  if (findings.lastWinnable < 0) return say(text.coach.neverWinnable(findings), { stay: true });
  await send({ do: "goBack", cursor: findings.lastWinnable });
  pointOut({ good: findings.better, bad: findings.played });
  showNotice("coach", text.coach.wentBack(findings), { untilMove: true });
}

/**
 * Runs a job, showing its progress and a way to cancel it if it takes a while.
 * @template Result
 * @param {import("../types.js").Request} request
 * @returns {Promise<Result | null>}
 */
async function think(request) {
  let isShown = false;
  const action = { label: text.coach.cancel, run: cancelJob };
  const result = await runJob(request, ({ positions }) => {
    say(text.coach.thinking(positions), { action, stay: true, silent: isShown });
    isShown = true;
  });
  if (isShown) clearMessage();
  return /** @type {Result | null} */ (result);
}
