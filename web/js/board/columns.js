/** The grid of equal columns on which both arrangements stand. */

/** @import { Box, CardSize, Frame } from "./layout.js" */

/** The least size of anything that a finger must hit. */
export const TOUCH = 44;

const ASPECT = 1.4;
const LARGE_WIDTH = 72;
const WIDEST_CARD = 150;

/**
 * Equal columns, centred on the board.
 * @param {Frame} frame
 * @param {number} count
 * @param {number} cardsHigh The board's least height, in card widths.
 */
export function columns(frame, count, cardsHigh) {
  const margin = frame.width > 900 ? frame.width * 0.025 : 2;
  const pitch = Math.min((frame.width - margin) / count, frame.height / cardsHigh, WIDEST_CARD);
  const size = cardSize(pitch);
  const left = (frame.width - pitch * count) / 2;

  /** A card's box in a column, which may be a fraction, at a share of the full size. */
  const base = (/** @type {number} */ column, /** @type {number} */ y, scale = 1) => {
    const width = Math.floor(size.cardWidth * scale);
    const x = left + pitch * column + (pitch * scale - width) / 2;
    return { x, y, width, height: (width * size.cardHeight) / size.cardWidth };
  };
  /** A card's box with the gaps beside it. @type {(box: Box, height?: number) => Box} */
  const zone = (box, height = box.height) => {
    const width = (box.width * pitch) / size.cardWidth;
    return { x: box.x - (width - box.width) / 2, y: box.y, width, height };
  };
  /** Boxes are planned for a right hand, and this turns them for a left. @param {Box} box */
  const handed = (box) => (frame.leftHanded ? { ...box, x: frame.width - box.x - box.width } : box);
  return { size, pitch, left, base, zone, handed, gap: Math.max(4, Math.round(pitch * 0.12)) };
}

/**
 * @param {number} pitch The width of a column.
 * @returns {CardSize}
 */
function cardSize(pitch) {
  const cardWidth = Math.max(8, Math.floor(pitch * (pitch > LARGE_WIDTH ? 0.91 : 0.945)));
  return { cardWidth, cardHeight: Math.round(cardWidth * ASPECT), large: cardWidth >= LARGE_WIDTH };
}
