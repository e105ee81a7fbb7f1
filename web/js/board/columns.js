/** The grid of equal columns that every arrangement uses, and the size of the cards in it. */

/** @import { Box, CardSize, Frame } from "./layout.js" */
/** @typedef {ReturnType<typeof columns>} Grid */

/** The minimum size of a touch target, in pixels. */
export const MIN_TOUCH_SIZE = 44;

/** A card's height as a share of its width: the usual one, and the least for a small card. */
const [ASPECT, MIN_ASPECT] = [1.4, 1.2];
const LARGE_CARD_WIDTH = 72;
/** From this height of the board, in cards, the piles are spread more loosely. */
const LOOSE_HEIGHT = 8.5;
const MAX_SLOT_WIDTH = 170;
/** The table gets side margins only once its columns are this wide. */
const SNUG_COLUMN_WIDTH = 60;
/** How much wider than a card's slot a column may be, to fill the board. */
const MAX_STRETCH = 1.3;

/**
 * Divides the board into equal, centred columns, and returns their measurements with functions that
 * make boxes. A slot is the width of a card with its usual gap, and `pitch` that of a column.
 * @param {Frame} frame
 * @param {number} count
 * @param {object} limits
 * @param {number} limits.across How many slots must fit in the board's width.
 * @param {number} limits.down How many must fit in its height.
 * @param {number} [limits.maxMargins] The two sides together, as a share of the board's width.
 * @param {number} [limits.maxCardHeight] A small card is shortened towards this.
 */
export function columns(frame, count, { across, down, maxMargins = 0.04, maxCardHeight }) {
  const margins = Math.min(frame.width * maxMargins, frame.width - across * SNUG_COLUMN_WIDTH);
  const usable = frame.width - Math.max(2, margins);
  const slot = Math.min(usable / across, frame.height / down, MAX_SLOT_WIDTH);
  const size = cardSize(slot, frame, maxCardHeight);
  const pitch = Math.min(usable / count, slot * MAX_STRETCH);
  const start = (frame.width - pitch * count) / 2;
  const slack = (pitch - size.cardWidth) / 2;

  /** Returns a card's box, optionally scaled down. */
  const card = (/** @type {number} */ x, /** @type {number} */ y, scale = 1) => {
    const width = Math.floor(size.cardWidth * scale);
    return { x, y, width, height: (width * size.cardHeight) / size.cardWidth };
  };
  /**
   * Returns a card's box in a column, which may be fractional.
   * @type {(column: number, y: number) => Box}
   */
  const inColumn = (column, y) => card(start + pitch * column + slack, y);
  /**
   * Widens a card's box to include the usual gaps beside it. A small card of full size gets the
   * width of a touch target, if its column has that, and any card gets the height.
   * @param {Box} box
   */
  const zone = (box) => {
    const least = box.width === size.cardWidth ? Math.min(MIN_TOUCH_SIZE, pitch) : 0;
    const height = Math.max(MIN_TOUCH_SIZE, box.height);
    const tall = { ...box, y: box.y - (height - box.height) / 2, height };
    return widen(tall, (Math.max(least, (box.width * slot) / size.cardWidth) - box.width) / 2);
  };
  /**
   * Widens a pile's box to its column, and extends it down to `end`.
   * @type {(box: Box, end: number) => Box}
   */
  const pileZone = (box, end) => ({ ...widen(box, slack), height: end - box.y });
  /**
   * Mirrors a box for a left-handed player. Layouts are computed for a right-handed one.
   * @param {Box} box
   */
  const mirror = (box) => (frame.leftHanded ? { ...box, x: frame.width - box.x - box.width } : box);
  const gap = Math.max(4, Math.round(slot * 0.12));
  // The outer edges of the cards in the first and the last column.
  const [left, right] = [start + slack, frame.width - start - slack];
  return { size, slot, gap, left, right, card, inColumn, zone, pileZone, mirror };
}

/** @type {(box: Box, each: number) => Box} */
function widen(box, each) {
  return { ...box, x: box.x - each, width: box.width + 2 * each };
}

/**
 * @param {number} slot
 * @param {Frame} frame
 * @returns {CardSize}
 */
function cardSize(slot, { height, largePrint = false }, maxHeight = Infinity) {
  const cardWidth = Math.max(8, Math.floor(slot * (slot > LARGE_CARD_WIDTH ? 0.91 : 0.952)));
  const large = cardWidth >= LARGE_CARD_WIDTH;
  const least = cardWidth * (large ? ASPECT : MIN_ASPECT);
  const cardHeight = Math.round(Math.max(least, Math.min(cardWidth * ASPECT, maxHeight)));
  return { cardWidth, cardHeight, large, largePrint, loose: height >= LOOSE_HEIGHT * cardHeight };
}
