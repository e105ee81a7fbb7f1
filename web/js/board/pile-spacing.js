/** Vertical spacing in a pile. A strip is the part of a covered card that stays visible. */

/** @import { CardView } from "../engine/protocol.js" */
/** @typedef {import("./layout.js").CardSize} CardSize */

/** The minimum strip, in pixels, of a card that is collapsed inside a run. */
const MIN_COLLAPSED_STRIP = 2;

/**
 * Returns the height of a strip that shows the rank and suit at full size.
 * @param {CardSize} size
 */
export function fullStripHeight({ cardWidth, large }) {
  return cardWidth * (large ? 0.3 : 0.41);
}

/**
 * Returns the strip height of each card but the top one. A crowded pile first collapses the cards
 * inside its runs.
 * @param {CardView[]} cards
 * @param {number} room
 * @param {CardSize} size
 */
export function stripHeights(cards, room, size) {
  const inside = insideRuns(cards);
  const even = Math.min(fullStripHeight(size) * 1.14, room / inside.length);
  const comfortable = fullStripHeight(size) * 0.85;
  const collapsedCount = inside.filter(Boolean).length;
  if (even >= comfortable || collapsedCount === 0) return inside.map(() => even);
  const openCount = inside.length - collapsedCount;
  const collapsedStrip = Math.max(
    MIN_COLLAPSED_STRIP,
    (room - openCount * comfortable) / collapsedCount,
  );
  return inside.map((isInside) =>
    isInside ? collapsedStrip : (room - collapsedCount * collapsedStrip) / openCount,
  );
}

/**
 * Returns, for each covered card, whether the view marks it and the next as continuing a run.
 * @param {CardView[]} cards
 */
function insideRuns(cards) {
  return cards.slice(0, -1).map((card, index) => Boolean(card[2] && cards[index + 1]?.[2]));
}

/**
 * Returns the minimum height at which a pile is still easy to read.
 * @param {CardView[]} cards
 * @param {CardSize} size
 */
export function heightNeeded(cards, size) {
  const strips = insideRuns(cards).map((inside) =>
    inside ? MIN_COLLAPSED_STRIP : fullStripHeight(size) * 0.8,
  );
  return strips.reduce((sum, strip) => sum + strip, size.cardHeight);
}
