/** Puts what a line of moves gains and costs into words. */

import { phrase, sentences } from "../../text/translate.js";

/** @import { Hint } from "../../engine/protocol.js" */
/** @typedef {{home: number, empty: number, waste: number, order: number}} Gains */

/** The most telling first. */
const KINDS = /** @type {const} */ (["home", "empty", "waste", "order"]);

/**
 * Says what a hint's plan gains, or why to draw. The first sentence says how long the plan is.
 * @param {Hint} hint
 * @param {number} [limit] The most sentences to use.
 */
export function describePayoff({ aim, gains, move, plan }, limit = 2) {
  if (!aim || !gains || !move) return "";
  const [{ kind }, card, moves] = [aim, aim.card ?? "", plan.length];
  if (move.goes === "row" && (kind === "draw" || kind === "draw_anyway"))
    return phrase(`hint.row.${kind}`);
  const parts = [];
  // The step says itself that its card goes home. Order is named for want of anything else.
  const home = move.goes === "home" && gains.home === 1 ? 0 : gains.home;
  let unsaid = KINDS.filter((gain) => ({ ...gains, home })[gain] > 0);
  if (unsaid.length > 1 || kind === "free" || kind === "opens_way")
    unsaid = unsaid.filter((gain) => gain !== "order");
  if (kind === "free") {
    // The card to be freed is buried, so a card of its name in the step is its twin.
    const which = [move.card, move.parent?.card].includes(card) ? "other_copy" : "only";
    parts.push(phrase("plan.free", { moves, card, which, home }));
    unsaid = unsaid.filter((gain) => gain !== "home");
  } else if (moves > 1) {
    const gain = unsaid.shift();
    const count = gain ? gains[gain] : 0;
    parts.push(gain ? phrase(`plan.${gain}`, { moves, count }) : phrase("plan.length", { moves }));
  }
  if (aim.spaceBack && move.goes === "empty") parts.push(phrase("gain.spaceBack"));
  parts.push(...gainSentences(unsaid, gains));
  if (kind !== "free" && kind !== "gain") parts.push(phrase(`aim.${kind}`, { card }));
  return sentences(...parts.slice(0, limit));
}

/**
 * Says all that a line gains, and then what it costs.
 * @param {Gains} gains
 */
export function describeGains(gains) {
  const { empty, waste, order } = gains;
  const gained = KINDS.filter((gain) => gains[gain] > 0);
  return sentences(
    ...(gained.length > 0 ? gainSentences(gained, gains) : [phrase("gain.none")]),
    empty < 0 && phrase("cost.empty", { count: -empty }),
    waste < 0 && phrase("cost.waste", { count: -waste }),
    order < 0 && phrase("cost.order", { count: -order }),
  );
}

/**
 * @param {(keyof Gains)[]} kinds
 * @param {Gains} gains
 */
function gainSentences(kinds, gains) {
  return kinds.map((kind) => phrase(`gain.${kind}`, { count: gains[kind] }));
}
