/** What the review says of a game as a whole, of one of its moments, and of why it was lost. */

import { phrase, t } from "../../text/translate.js";

/** @import { Loss, Moment, Review } from "../../engine/protocol.js" */

/**
 * Says whether the game was won, or which move lost it.
 * @param {Review | null} review
 * @param {import("./screens.js").Coach} coach
 */
export function headline(review, coach) {
  if (!review) return "";
  const { findings, won } = review;
  const { lastWinnable, length, exact, final } = findings;
  if (won) return t("review.won");
  if (lastWinnable < 0) return exact || final ? coach.describeNeverWinnable(findings) : "";
  if (lastWinnable === length) return t("review.winnableThroughout");
  return t(exact ? "review.lostAt" : "review.lastKnown", { number: lastWinnable + 1 });
}

/** Names a moment in a few words. @param {Moment} moment */
export function nameOf({ kind, finding }) {
  if (finding) return t(`theme.${finding.theme}`);
  return t(kind === "losing_move" ? "review.losingMove" : "review.lastChance");
}

/** Says in a sentence what went wrong. @param {Moment} moment */
export function describeMoment({ kind, at, finding }) {
  if (finding) return phrase(`theme.${finding.theme}.said`, finding);
  return t(kind === "losing_move" ? "review.lostAt" : "review.lastKnown", { number: at + 1 });
}

/** @param {Loss} loss */
export function describeLoss({ card, which }) {
  return phrase("why.card", { card, which });
}

/**
 * Says what the game did well.
 * @param {Review} review
 * @param {boolean} dealsRows Whether the stock is dealt onto the piles.
 */
export function describeStrengths({ strengths }, dealsRows) {
  return strengths.map((done) =>
    done.kind === "sound_draws" && dealsRows
      ? t("strength.rows", done)
      : t(`strength.${done.kind}`, done),
  );
}
