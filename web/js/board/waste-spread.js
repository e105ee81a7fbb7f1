/**
 * Lays out the spread waste. Each covered card is a sliver: a narrow strip with its rank and suit.
 */

/** @import { Box, CardSize, Table } from "./layout.js" */

/** A sliver's minimum ratio of height to width. */
const MIN_ASPECT = 1.75;
/** In pixels. A narrower sliver could not be read, so the deepest cards stay covered instead. */
const MIN_SLIVER_WIDTH = 10;
const MAX_BOTTOM_ROWS = 3;

/** @param {CardSize} size */
function sliverWidth({ cardWidth, large }) {
  return Math.round(large ? cardWidth * 0.3 : Math.max(13, Math.min(22, cardWidth * 0.28)));
}

/**
 * Returns the height of the spread waste along the bottom of the board: at least one row.
 * @param {Table["places"]} places
 * @param {number} width
 * @param {CardSize} size
 */
export function spreadHeight({ waste = [] }, width, size) {
  const sliver = sliverWidth(size);
  const rows = Math.ceil((waste.length - 1) / Math.floor(width / sliver));
  return Math.min(MAX_BOTTOM_ROWS, Math.max(1, rows)) * Math.ceil(sliver * MIN_ASPECT + 1);
}

/**
 * Returns the slivers' boxes, starting with the card just under the waste's top. They begin at the
 * stock's side in the lowest row, and narrow as needed to fit.
 * @param {Box} room
 * @param {number} count
 * @param {CardSize} size
 * @param {boolean} leftHanded
 * @returns {Box[]}
 */
export function slivers(room, count, size, leftHanded) {
  const rowsNeeded = (/** @type {number} */ width) =>
    Math.ceil(count / Math.floor(room.width / width));
  const rowsThatFit = (/** @type {number} */ width) =>
    Math.floor(room.height / (width * MIN_ASPECT));
  let width = sliverWidth(size);
  while (width > MIN_SLIVER_WIDTH && rowsNeeded(width) > rowsThatFit(width)) width--;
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
