/**
 * The layout of an upright phone: the foundations, two rows of piles, and along the bottom the waste
 * and the stock, which is in the corner nearest the thumb.
 */

import { columns } from "./columns.js";
import { foundationRow } from "./foundation-row.js";
import { upperPileHeight } from "./pile-spacing.js";
import { stockAtThumb } from "./stock-row.js";

/** @import { Arrangement, Box, Frame, Table } from "./layout.js" */

/** The stock is no larger than a card in a row of this many, to leave the height to the piles. */
const STOCK_SLOTS_ACROSS = 7;

/**
 * Returns the boxes of all places, with the piles in two rows.
 * @param {Frame} frame
 * @param {Table} table
 * @returns {Arrangement}
 */
export function twoRows(frame, table) {
  const [firstRow = 0, secondRow = 0] = [Math.ceil, Math.floor].map((round) =>
    round(table.piles.length / 2),
  );
  const grid = columns(frame, firstRow, { across: secondRow + 1, down: 8.5 });
  const { size, slot, gap, left, right, card, inColumn } = grid;
  const homes = foundationRow(grid, table.foundations, {
    maxWidth: frame.width,
    maxScale: (0.76 * frame.width) / STOCK_SLOTS_ACROSS / slot,
    y: 0,
    xFor: (width) => (frame.width - width) / 2,
  });
  const tray = { ...homes.tray, x: 0, width: frame.width };

  const scale = Math.min(1, frame.width / STOCK_SLOTS_ACROSS / slot);
  const y = frame.height - card(0, 0, scale).height - 2;
  // An odd number of piles leaves a free place over the stock.
  const isButtonAbove = firstRow > secondRow;
  const row = stockAtThumb(grid, frame, table, { left, right, y, scale, isButtonAbove });

  const taken = [row.unseenButton, ...Object.values(row.bases), ...row.slivers];
  /** A pile may reach down into the part of the bottom row that is free. @param {Box} pile */
  const floorUnder = ({ x, width }) =>
    Math.min(
      frame.height - 2,
      ...taken
        .filter((box) => box.x < x + width && x < box.x + box.width)
        .map((box) => box.y - gap),
    );

  const top = tray.height + gap;
  const rowGap = 2 * gap;
  const evenHeight = (y - gap - top - rowGap) / 2;
  const shift = frame.leftHanded ? firstRow - secondRow : 0;
  /** @type {Arrangement["piles"][]} */
  const [uppers = [], lowers = []] = [];
  for (const [column, upper] of table.piles.slice(0, firstRow).entries()) {
    const base = inColumn(column, top);
    const lower = column >= shift && table.piles[firstRow + column - shift];
    const floor = floorUnder(base);
    const end = lower
      ? top + upperPileHeight(table, [upper, lower], size, floor - top - rowGap, evenHeight)
      : floor;
    uppers.push({ base, end });
    if (lower) lowers.push({ base: inColumn(column, end + rowGap), end: floor });
  }
  const bases = { ...homes.bases, ...row.bases };
  return { grid, ...row, bases, tray, piles: [...uppers, ...lowers], firstRow };
}
