/** The grid of equal columns that both the landscape and the portrait layout use. */

/** @import { Box, CardSize, Frame } from "./layout.js" */

/** The minimum size of a touch target, in pixels. */
export const MIN_TOUCH_SIZE = 44;

const ASPECT = 1.4;
const LARGE_CARD_WIDTH = 72;
const MAX_COLUMN_WIDTH = 150;

/**
 * Divides the board into equal, centred columns, and returns their measurements with functions that
 * make boxes in them. `pitch` is the width of one column.
 * @param {Frame} frame
 * @param {number} count
 * @param {number} cardsHigh How many column widths must fit in the board's height.
 */
export function columns(frame, count, cardsHigh) {
  const margin = frame.width > 900 ? frame.width * 0.025 : 2;
  const pitch = Math.min(
    (frame.width - margin) / count,
    frame.height / cardsHigh,
    MAX_COLUMN_WIDTH,
  );
  const size = cardSize(pitch, frame);
  const left = (frame.width - pitch * count) / 2;

  /** Returns a card's box in a column, which may be fractional, optionally scaled down. */
  const base = (/** @type {number} */ column, /** @type {number} */ y, scale = 1) => {
    const width = Math.floor(size.cardWidth * scale);
    const x = left + pitch * column + (pitch * scale - width) / 2;
    return { x, y, width, height: (width * size.cardHeight) / size.cardWidth };
  };
  /**
   * Widens a card's box to include the gaps beside it.
   * @type {(box: Box, height?: number) => Box}
   */
  const zone = (box, height = box.height) => {
    const width = (box.width * pitch) / size.cardWidth;
    return { x: box.x - (width - box.width) / 2, y: box.y, width, height };
  };
  /**
   * Mirrors a box for a left-handed player. Layouts are computed for a right-handed one.
   * @param {Box} box
   */
  const mirror = (box) => (frame.leftHanded ? { ...box, x: frame.width - box.x - box.width } : box);
  return { size, pitch, left, base, zone, mirror, gap: Math.max(4, Math.round(pitch * 0.12)) };
}

/**
 * @param {number} pitch The width of a column.
 * @param {Frame} frame
 * @returns {CardSize}
 */
function cardSize(pitch, { largePrint = false }) {
  const cardWidth = Math.max(8, Math.floor(pitch * (pitch > LARGE_CARD_WIDTH ? 0.91 : 0.945)));
  return {
    cardWidth,
    cardHeight: Math.round(cardWidth * ASPECT),
    large: cardWidth >= LARGE_CARD_WIDTH,
    largePrint,
  };
}
