/** What a review says about a game as a whole, and about one of its mistakes. */

import { phrase, sentences, t } from "../../text/translate.js";

/** @import { LosingMove, Mistake, Review, Step } from "../../engine/protocol.js" */
/** @import { Text } from "../../text/translate.js" */

/**
 * @typedef {object} Coach
 * @property {(findings: LosingMove) => Text} describeLosingMove
 * @property {(findings: LosingMove) => Text} describeNeverWinnable
 * @property {(step: Step) => Text} describeStep
 * @property {(findings: LosingMove) => void} showAdvice
 */

/**
 * Says whether the game was won, or which move lost it.
 * @param {Review} review
 * @param {Coach} coach
 * @returns {Text}
 */
export function summarise({ findings, won }, coach) {
  const { lastWinnable, length, exact, final } = findings;
  if (won) return t("review.won");
  if (lastWinnable < 0) return exact || final ? coach.describeNeverWinnable(findings) : "";
  if (lastWinnable === length) return t("review.winnableThroughout");
  return exact
    ? t("review.lostAt", { number: lastWinnable + 1 })
    : t("review.lastKnown", { number: lastWinnable + 1 });
}

/** Says how many mistakes were found. @param {Review} review */
export function headline({ report: { mistakes }, findings }) {
  if (!mistakes || findings.length === 0) return "";
  return t("report.count", { count: mistakes.length });
}

/** @param {Mistake} mistake */
export function describeMistake({ theme, card }) {
  return phrase(`theme.${theme}.said`, { card });
}

/**
 * @param {Mistake} mistake
 * @param {number} index
 */
export function describeNumberedMistake(mistake, index) {
  return sentences(t("report.mistake", { number: index + 1 }), describeMistake(mistake));
}
