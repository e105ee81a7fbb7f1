/**
 * A phone's layout for a game with no waste. Its stock is dealt onto the piles, which grow tall, so
 * they get the board's whole height: the foundations and the stock stand beside them.
 */

import { columns, MIN_TOUCH_SIZE } from "./columns.js";
import { upperPileHeight } from "./pile-spacing.js";

/** @import { Arrangement, Box, Frame, Table } from "./layout.js" */

/** The foundations are smaller than the piles' cards, so that they do not read as more piles. */
const MAX_FOUNDATION_SCALE = 0.85;

/**
 * Returns the boxes of all places. Upright, the piles are in two rows, with one column beside them.
 * Otherwise they are in one row, with two.
 * @param {Frame} frame
 * @param {Table} table
 * @returns {Arrangement}
 */
export function besidePiles(frame, table) {
  const { upright } = frame;
  const firstRow = upright ? Math.ceil(table.piles.length / 2) : table.piles.length;
  const sideColumns = upright ? 1 : 2;
  const count = firstRow + sideColumns;
  const grid = columns(frame, count, { across: count, down: upright ? 7.4 : 5.2 });
  const { size, gap, card, inColumn, zone, mirror } = grid;
  const [top, bottom] = [gap / 2, frame.height - 2];

  // The stock is in the corner nearest the thumb, with its button above it or beside it.
  const stock = inColumn(count - 1, bottom - size.cardHeight);
  const { x } = inColumn(firstRow, top);
  const width = stock.x + stock.width - x;
  const button =
    upright || stock.width < MIN_TOUCH_SIZE
      ? { x, y: stock.y - MIN_TOUCH_SIZE - 2, width, height: MIN_TOUCH_SIZE }
      : { ...stock, x };
  const rows = Math.ceil(table.foundations.length / sideColumns);
  const rowHeight = Math.min(size.cardHeight, (button.y - 2 - top - gap / 2) / rows);
  const tray = { x, y: top, width, height: rows * rowHeight + gap / 2 };

  /** @type {Record<string, Box>} */
  const bases = { stock: mirror(stock) };
  const home = card(0, 0, Math.min(MAX_FOUNDATION_SCALE, (rowHeight - gap / 2) / size.cardHeight));
  const step = zone(home).width + 2;
  const firstX = x + (tray.width - step * (sideColumns - 1) - home.width) / 2;
  table.foundations.forEach((place, index) => {
    const y = top + gap / 2 + Math.floor(index / sideColumns) * rowHeight;
    bases[place] = mirror({ ...home, x: firstX + (index % sideColumns) * step, y });
  });

  const rowGap = Math.round(gap * 1.3);
  const room = bottom - top - rowGap;
  const shift = frame.leftHanded ? sideColumns : 0;
  /** @type {Arrangement["piles"][]} */
  const [uppers = [], lowers = []] = [];
  for (const [column, upper] of table.piles.slice(0, firstRow).entries()) {
    const lower = table.piles[column + firstRow];
    const end = lower ? top + upperPileHeight(table, [upper, lower], size, room, room / 2) : bottom;
    uppers.push({ base: inColumn(column + shift, top), end });
    if (lower) lowers.push({ base: inColumn(column + shift, end + rowGap), end: bottom });
  }
  const piles = [...uppers, ...lowers];
  return {
    grid,
    bases,
    piles,
    slivers: [],
    unseenButton: mirror(button),
    tray: mirror(tray),
    firstRow,
  };
}
