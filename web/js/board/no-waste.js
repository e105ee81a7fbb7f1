/**
 * The layout of a game with no waste. Its stock is dealt onto the piles, which grow tall, so they
 * get the board's whole height: the foundations and the stock stand beside them.
 */

import { columns, MIN_TOUCH_SIZE } from "./columns.js";
import { upperPileHeight } from "./pile-spacing.js";

/** @import { Box, Frame, Places, Table } from "./layout.js" */

/** The foundations are smaller than the piles' cards, so that they do not read as more piles. */
const MAX_FOUNDATION_SCALE = 0.88;

/**
 * Returns the boxes of all places. In portrait the piles are in two rows, with one column beside
 * them. In landscape they are in one row, with two.
 * @param {Frame} frame
 * @param {Table} table
 * @returns {Places}
 */
export function besidePiles(frame, table) {
  const { piles, foundations } = table;
  const [firstRow, sideColumns] = frame.wrap ? [Math.ceil(piles.length / 2), 1] : [piles.length, 2];
  const columnCount = firstRow + sideColumns;
  const { size, base, zone, mirror, gap } = columns(frame, columnCount, frame.wrap ? 7.4 : 5.2);
  const bottom = frame.height - gap;

  // The stock is in the corner nearest the thumb, with its button above it or beside it.
  const stock = base(columnCount - 1, bottom - size.cardHeight);
  const wasteButton = frame.wrap
    ? { ...zone(stock, MIN_TOUCH_SIZE), y: stock.y - MIN_TOUCH_SIZE }
    : zone(base(firstRow, stock.y));
  /** @type {Record<string, Box>} */
  const bases = { stock: mirror(stock) };

  const rows = Math.ceil(foundations.length / sideColumns);
  const rowHeight = Math.min(size.cardHeight + gap, (wasteButton.y - gap) / rows);
  const scale = Math.min(MAX_FOUNDATION_SCALE, (rowHeight - gap / 2) / size.cardHeight);
  foundations.forEach((place, index) => {
    const column = columnCount - sideColumns * (1 + scale) * 0.5 + (index % sideColumns) * scale;
    bases[place] = mirror(base(column, gap + Math.floor(index / sideColumns) * rowHeight, scale));
  });
  const zones = Object.fromEntries(Object.entries(bases).map(([name, box]) => [name, zone(box)]));

  /** @type {(place: string, column: number, top: number, end: number) => void} */
  const setPile = (place, column, top, end) => {
    bases[place] = base(column + (frame.leftHanded ? sideColumns : 0), top);
    zones[place] = zone(bases[place], end - top);
  };
  const rowGap = 2 * gap;
  const room = bottom - gap - rowGap;
  // A tall pile takes room only from the other pile of its column.
  for (const [column, upper] of piles.slice(0, firstRow).entries()) {
    const lower = piles[column + firstRow];
    const end = lower
      ? gap + upperPileHeight(table, [[upper], [lower]], size, room, room / 2)
      : bottom;
    setPile(upper, column, gap, end);
    if (lower) setPile(lower, column, end + rowGap, bottom);
  }

  const side = zone(base(firstRow, gap / 2), frame.height - gap);
  return {
    ...size,
    bases,
    zones,
    wasteButton: mirror(wasteButton),
    tray: mirror({ ...side, width: side.width * sideColumns }),
    spread: null,
    firstRow,
  };
}
