/** How much shows of each covered card in a pile. */

/** @import { CardView } from "../engine/protocol.js" */
/** @typedef {import("./layout.js").CardSize} CardSize */

const THINNEST_FOLD = 2;

/**
 * The strip that shows the rank and suit at their full size.
 * @param {CardSize} size
 */
export function fullStrip({ cardWidth, large }) {
  return cardWidth * (large ? 0.3 : 0.41);
}

/**
 * How much shows of each card but the top one. A crowded pile folds the inside of its runs first.
 * @param {CardView[]} cards
 * @param {number} room
 * @param {CardSize} size
 */
export function stripsOf(cards, room, size) {
  const inside = insideRuns(cards);
  const even = Math.min(fullStrip(size) * 1.14, room / inside.length);
  const comfortable = fullStrip(size) * 0.85;
  const folds = inside.filter(Boolean).length;
  if (even >= comfortable || folds === 0) return inside.map(() => even);
  const open = inside.length - folds;
  const fold = Math.max(THINNEST_FOLD, (room - open * comfortable) / folds);
  return inside.map((isInside) => (isInside ? fold : (room - folds * fold) / open));
}

/** @param {CardView[]} cards */
function insideRuns(cards) {
  return cards.slice(0, -1).map((card, index) => Boolean(card[2] && cards[index + 1]?.[2]));
}

/**
 * The height in which a pile is still easy to read.
 * @param {CardView[]} cards
 * @param {CardSize} size
 */
export function heightNeeded(cards, size) {
  const strips = insideRuns(cards).map((inside) =>
    inside ? THINNEST_FOLD : fullStrip(size) * 0.8,
  );
  return strips.reduce((sum, strip) => sum + strip, size.cardHeight);
}
