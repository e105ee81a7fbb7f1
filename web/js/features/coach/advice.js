/** What the coach says about a hint, and about the move that lost a game. */

import { phrase, sentences } from "../../text/translate.js";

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

/** Tells a card from its twin, if that is in play too. @param {NamedCard} card */
export function whichTwin({ where, other }) {
  return where === "only" ? "" : phrase("step.which", { where, other: other ?? "" });
}

/** Says what a hint's plan achieves. @param {Hint} hint */
export function describeAim({ aim, plan, move }) {
  if (!aim) return "";
  if (move?.goes === "row" && (aim.kind === "draw" || aim.kind === "draw_anyway"))
    return phrase(`hint.row.${aim.kind}`);
  if (aim.kind === "refill" && plan.length === 1) return phrase("hint.refills");
  // "Send 3 cards home" need not add "in 3 moves".
  const isLengthObvious =
    plan.length === 1 || (aim.kind !== "build_run" && plan.length === aim.amount);
  const pace = isLengthObvious ? "now" : plan.some(({ count }) => count > 1) ? "steps" : "moves";
  const values = { card: aim.card ?? "", amount: aim.amount, pace, steps: plan.length };
  const emptiesSourcePile = aim.kind === "empty_pile" && aim.place === move?.from;
  return emptiesSourcePile
    ? phrase("aim.empty_this_pile", values)
    : phrase(`aim.${aim.kind}`, values);
}

/** @param {Hint} hint */
export function describeHint(hint) {
  const { outlook, move } = hint;
  if (outlook === "blocked") return phrase("hint.blocked");
  if (outlook === "unknown" || outlook === "lost") {
    return sentences(
      phrase(`hint.${outlook}`),
      move ? phrase("hint.bestTry", { step: describeStep(move) }) : phrase("hint.noMove"),
    );
  }
  if (!move) return phrase("hint.fairNoMove");
  const aim = hint.aim ? describeAim(hint) : move.card && phrase("hint.prepares");
  // The aim of a draw already says to draw.
  const step = (move.card || !hint.aim) && describeStep(move);
  return phrase(`hint.${outlook}`, { advice: sentences(step, aim) });
}

/** @param {LosingMove} findings */
export function describeLosingMove({ exact, lastWinnable, played, better, badLuck }) {
  if (!played || !better?.move) return phrase("coach.stillWinnable");
  const [number, step] = [lastWinnable + 1, describeStep(played)];
  return sentences(
    phrase(exact ? "coach.lostBy" : "coach.lastKnown", { number, step }),
    badLuck && phrase("coach.badLuck"),
    phrase("coach.instead", { step: describeStep(better.move) }),
    !badLuck && better.move.card && describeAim(better),
  );
}

/** @param {LosingMove} findings */
export function describeNeverWinnable({ firstLost }) {
  return phrase(firstLost === 0 ? "coach.lostFromStart" : "coach.neverKnownWinnable");
}
