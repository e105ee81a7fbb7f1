/** One row of piles, which grow down from under the foundations, the stock and the waste. */

import { columns } from "./columns.js";
import { foundationRow } from "./foundation-row.js";
import { stockAtLeft, stockAtThumb } from "./stock-row.js";

/** @import { Grid } from "./columns.js" */
/** @import { Arrangement, Frame, Table } from "./layout.js" */

/** From this width in pixels, cards are large enough for one row on any screen. */
const ROOMY_CARD_WIDTH = 56;
/** Games with fewer piles get no larger cards, since their piles are taller. */
const MIN_SLOTS_ACROSS = 13;
/** From this height, in slots, the foundations get a row to themselves. */
const OWN_ROW_MIN_HEIGHT = 6.9;
/** From this height in pixels, the cards shrink if need be to give the foundations that row. */
const TALL_BOARD = 560;
/** The share of the top row that the foundations may take when the waste is beside them. */
const FOUNDATIONS_SHARE = 0.45;

/** @type {(frame: Frame, table: Table) => Grid} */
function gridOf(frame, { piles }) {
  const across = Math.max(frame.upright ? 0 : MIN_SLOTS_ACROSS, piles.length);
  const down = frame.height < TALL_BOARD ? 5.6 : OWN_ROW_MIN_HEIGHT;
  return columns(frame, piles.length, { across, down });
}

/**
 * Returns whether one row of piles has cards of a comfortable size.
 * @param {Frame} frame
 * @param {Table} table
 */
export function isRoomy(frame, table) {
  return gridOf(frame, table).size.cardWidth >= ROOMY_CARD_WIDTH;
}

/**
 * Returns the boxes of all places, with the piles in one row.
 * @param {Frame} frame
 * @param {Table} table
 * @returns {Arrangement}
 */
export function oneRow(frame, table) {
  const grid = gridOf(frame, table);
  const isTall = frame.height / OWN_ROW_MIN_HEIGHT >= grid.slot;
  const { pileTop, ...above } = (isTall && table.places.waste ? twoTopRows : oneTopRow)(
    grid,
    frame,
    table,
  );
  const piles = table.piles.map((_, column) => ({
    base: grid.inColumn(column, pileTop),
    end: frame.height - grid.gap / 2,
  }));
  return { grid, ...above, piles, firstRow: piles.length };
}

/**
 * The stock and the waste share a row with the foundations. On a large screen the stock is by the
 * first piles, and on a phone it is under the thumb.
 * @param {Grid} grid
 * @param {Frame} frame
 * @param {Table} table
 */
function oneTopRow(grid, frame, table) {
  const { size, gap, left, right } = grid;
  const roomy = isRoomy(frame, table);
  const y = roomy ? Math.round(gap * 1.5) : gap;
  const { tray, bases } = foundationRow(grid, table.foundations, {
    maxWidth: (right - left) * (table.places.waste ? FOUNDATIONS_SHARE : 0.75),
    maxScale: 0.87,
    y,
    xFor: (width) => (roomy || frame.leftHanded ? right - width : left),
  });
  const row = roomy
    ? stockAtLeft(grid, frame, table, { left, right: tray.x - 2 * gap, y })
    : stockAtThumb(grid, frame, table, {
        left: left + tray.width + gap,
        right,
        y,
      });
  const button = row.unseenButton;
  const pileTop = Math.max(y + size.cardHeight + 1.5 * gap, button.y + button.height + gap);
  return { ...row, bases: { ...bases, ...row.bases }, tray, pileTop };
}

/**
 * The foundations are in the middle of the top row, and the stock and the waste under them.
 * @param {Grid} grid
 * @param {Frame} frame
 * @param {Table} table
 */
function twoTopRows(grid, frame, table) {
  const { size, gap, left, right } = grid;
  // An upright tablet has height to spare, for more space and a second row of the waste.
  const [space, rows] = frame.upright ? [3 * gap, 2] : [gap, 1];
  const { tray, bases } = foundationRow(grid, table.foundations, {
    maxWidth: right - left,
    maxScale: frame.upright ? 1 : 0.8,
    padding: frame.upright ? 1.5 * gap : undefined,
    y: space,
    xFor: (width) => (frame.width - width) / 2,
  });
  const span = { left, right, y: tray.y + tray.height + space };
  const row = isRoomy(frame, table)
    ? stockAtLeft(grid, frame, table, { ...span, rows, isButtonAbove: true })
    : stockAtThumb(grid, frame, table, span);
  const pileTop = span.y + rows * size.cardHeight + space + gap;
  return { ...row, bases: { ...bases, ...row.bases }, tray, pileTop };
}
