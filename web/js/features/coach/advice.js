/** What the coach says about a hint, and about the move that lost a game. */

import { moveValues } from "../../text/engine-words.js";
import { lookUp, phrase, sentences } from "../../text/translate.js";

/** @import { Findings, Hint } from "../../engine/protocol.js" */

/** @param {Hint["reason"] | undefined} reason */
export function because(reason) {
  return (reason && lookUp(`reason.${reason.code}`, reason)) ?? "";
}

/** @param {Hint} hint */
export function describeHint({ outlook, move, reason }) {
  if (outlook === "blocked") return phrase("hint.blocked");
  if (outlook === "unknown" || outlook === "lost") {
    return sentences(
      phrase(`hint.${outlook}`),
      move ? phrase("hint.bestTry", moveValues(move)) : phrase("hint.noMove"),
    );
  }
  if (!move) return phrase("hint.fairNoMove");
  const advice = sentences(move.card && phrase("turn.moved", moveValues(move)), because(reason));
  return phrase(`hint.${outlook}`, { advice });
}

/** @param {Findings} findings */
export function describeTurningPoint({ exact, lastWinnable, played, better, reason, badLuck }) {
  if (!played || !better) return phrase("coach.stillWinnable");
  return sentences(
    exact
      ? phrase("coach.lostBy", { number: lastWinnable + 1, ...moveValues(played) })
      : phrase("coach.lastKnown", moveValues(played)),
    badLuck && phrase("coach.badLuck"),
    phrase("coach.instead", moveValues(better)),
    better.card && because(reason),
  );
}

/** @param {Findings} findings */
export function describeNeverWinnable({ firstLost }) {
  return phrase(firstLost === 0 ? "coach.lostFromStart" : "coach.neverKnownWinnable");
}
