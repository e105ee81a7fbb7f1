/** The waste under its top card, spread out as slivers that show a rank over a suit. */

/** @import { Box, CardSize, Table } from "./layout.js" */

/** The least height of a sliver, in widths. */
const ASPECT = 1.75;
/** In pixels. A narrower sliver could not be read, so the deepest cards stay covered instead. */
const NARROWEST = 10;
const MOST_ROWS_AT_FOOT = 3;

/** @param {CardSize} size */
function sliverWidth({ cardWidth, large }) {
  return Math.round(large ? cardWidth * 0.3 : Math.max(13, Math.min(22, cardWidth * 0.28)));
}

/**
 * The height that the spread takes from the foot of the piles. One row is always kept for it.
 * @param {Table["places"]} places
 * @param {number} width
 * @param {CardSize} size
 */
export function footHeight({ waste = [] }, width, size) {
  const sliver = sliverWidth(size);
  const rows = Math.ceil((waste.length - 1) / Math.floor(width / sliver));
  return Math.min(MOST_ROWS_AT_FOOT, Math.max(1, rows)) * Math.ceil(sliver * ASPECT + 1);
}

/**
 * The slivers' boxes, from the card next to be uncovered down. They start at the stock's side, in
 * the lowest row, and are as wide as lets them all in.
 * @param {Box} room
 * @param {number} count
 * @param {CardSize} size
 * @param {boolean} leftHanded
 * @returns {Box[]}
 */
export function slivers(room, count, size, leftHanded) {
  const rowsNeeded = (/** @type {number} */ width) =>
    Math.ceil(count / Math.floor(room.width / width));
  const rowsThatFit = (/** @type {number} */ width) => Math.floor(room.height / (width * ASPECT));
  let width = sliverWidth(size);
  while (width > NARROWEST && rowsNeeded(width) > rowsThatFit(width)) width--;
  const rows = Math.min(rowsNeeded(width), rowsThatFit(width));
  const [height, perRow] = [room.height / rows, Math.floor(room.width / width)];
  return Array.from({ length: Math.min(count, rows * perRow) }, (_, depth) => {
    const along = (depth % perRow) * width;
    return {
      x: leftHanded ? room.x + along : room.x + room.width - along - width + 1,
      y: room.y + room.height - (Math.floor(depth / perRow) + 1) * height,
      width: width - 1,
      height: Math.floor(height) - Number(rows > 1),
    };
  });
}
