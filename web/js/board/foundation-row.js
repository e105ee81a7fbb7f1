/** The foundations in a row, on a tray of darker felt that sets them apart from the piles. */

/** @import { Grid } from "./columns.js" */
/** @import { Box } from "./layout.js" */

/**
 * Returns the tray and each foundation's box.
 * @param {Grid} grid
 * @param {string[]} foundations
 * @param {object} room
 * @param {number} room.maxWidth The tray's. The cards shrink to fit it.
 * @param {number} room.maxScale
 * @param {number} [room.padding] Around and between the cards.
 * @param {number} room.y The tray's top.
 * @param {(width: number) => number} room.xFor The tray's left edge, given its width.
 */
export function foundationRow({ size, gap, card }, foundations, room) {
  const { maxWidth, maxScale, y, xFor } = room;
  const padding = Math.round(room.padding ?? gap * 0.75);
  const widest = (maxWidth - padding) / foundations.length - padding;
  const first = card(0, y + padding, Math.min(maxScale, widest / size.cardWidth));
  const step = first.width + padding;
  const width = step * foundations.length + padding;
  const tray = { x: xFor(width), y, width, height: first.height + 2 * padding };
  /** @type {Record<string, Box>} */
  const bases = Object.fromEntries(
    foundations.map((place, index) => [place, { ...first, x: tray.x + padding + index * step }]),
  );
  return { tray, bases };
}
