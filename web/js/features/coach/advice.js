/** What the coach says about a hint, and about the move that lost a game. */

import { phrase, sentences, t } from "../../text/translate.js";
import { describePayoff } from "./gains.js";

/** @import { LosingMove, Hint, NamedCard, Step } from "../../engine/protocol.js" */

/**
 * Describes a step by its cards, since the screen shows no pile numbers.
 * @param {Step} step
 */
export function describeStep({ goes, what: moved, parent, count }) {
  if (!moved) return phrase(goes === "row" ? "step.row" : "step.draw");
  const cards = { card: moved.card, which: whichTwin(moved), count };
  if (parent)
    return phrase("step.onto", { ...cards, parent: parent.card, parentWhich: whichTwin(parent) });
  return phrase(goes === "home" ? "step.home" : "step.empty", cards);
}

/**
 * Describes a step that the player made. Where `describeStep` gives an order, this tells of the past.
 * @param {Step} step
 */
export function describePlayed(step) {
  const { goes, what: moved } = step;
  if (!moved) return phrase("review.played.brief", { goes, card: "", more: 0 });
  return goes === "home"
    ? phrase("review.played.home", { card: moved.card, which: whichTwin(moved) })
    : phrase("review.played", { step: describeStep(step) });
}

/** Tells a card from its twin, if that is in play too. @param {NamedCard} card */
export function whichTwin({ where, other }) {
  return where === "only" ? "" : phrase("step.which", { where, other: other ?? "" });
}

/**
 * Names the next move, and what its plan gains.
 * @param {Hint} hint
 * @param {number} [limit] The most sentences to use for the gains.
 */
export function describeAdvice(hint, limit) {
  const { move, peeks } = hint;
  if (!move) return "";
  const caveat = peeks && t("hint.peeks");
  const payoff = describePayoff(hint, peeks ? 1 : limit);
  // The reason for a draw already says to draw.
  if (!move.card) return caveat ? sentences(describeStep(move), caveat) : payoff;
  return sentences(describeStep(move), payoff, caveat);
}

/**
 * @param {Hint} hint
 * @param {boolean} [isMeanwhile] The search for a win goes on.
 */
export function describeHint(hint, isMeanwhile = false) {
  const { outlook, move } = hint;
  if (outlook === "blocked") return phrase("hint.blocked");
  if (outlook === "winnable") return describeAdvice(hint);
  if (outlook === "lost") {
    const bestTry = move && phrase("hint.bestTry", { step: describeStep(move) });
    return sentences(t("hint.lost"), bestTry ?? t("hint.noneSeen"));
  }
  const search = isMeanwhile
    ? t("hint.stillLooking")
    : outlook === "unknown" && t("hint.noWinFound");
  const advice = describeAdvice(hint, search ? 1 : undefined);
  return sentences(move ? phrase("hint.visible", { advice }) : t("hint.noneSeen"), search);
}

/** @param {LosingMove} findings */
export function describeLosingMove({ exact, lastWinnable, played, better, badLuck }) {
  if (!played || !better?.move) return phrase("coach.stillWinnable");
  return sentences(
    exact ? t("review.lostAt", { number: lastWinnable + 1 }) : t("coach.lastKnown"),
    describePlayed(played),
    badLuck && phrase("coach.badLuck"),
    phrase("coach.instead", { step: describeStep(better.move) }),
    !badLuck && better.plan.length === 1 && better.move.card && describePayoff(better, 1),
  );
}

/** @param {LosingMove} findings */
export function describeNeverWinnable({ firstLost }) {
  return phrase(firstLost === 0 ? "coach.lostFromStart" : "coach.neverKnownWinnable");
}
