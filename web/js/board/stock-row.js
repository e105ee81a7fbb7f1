/** The row of the stock, the waste and the button that counts the unseen cards. */

import { MIN_TOUCH_SIZE } from "./columns.js";
import { fanFromStock, fanToStock } from "./waste-spread.js";

/** @import { Grid } from "./columns.js" */
/** @import { Box, Frame, Table } from "./layout.js" */
/** @typedef {{bases: Record<string, Box> & {stock: Box}, slivers: import("./waste-spread.js").Sliver[], unseenButton: Box}} StockRow */
/** @typedef {{left: number, right: number, y: number}} Span */

/**
 * Returns a row with the stock at its left, as on a real table, and the button under the stock.
 * @param {Grid} grid
 * @param {Frame} frame
 * @param {Table} table
 * @param {Span & {extraHeight?: number}} span The waste's older cards may use the extra height.
 * @returns {StockRow}
 */
export function stockAtLeft({ size, gap, card }, frame, table, span) {
  const { left, right, y, extraHeight = 0 } = span;
  const stock = card(left, y);
  const x = left + stock.width + gap;
  const room = { x, y, width: right - x, height: stock.height + extraHeight };
  const { top, slivers } = fanFromStock(room, stock, coveredCount(frame, table), size);
  const unseenButton = { ...stock, y: y + stock.height, height: MIN_TOUCH_SIZE };
  return { bases: { stock, ...(table.places.waste && { waste: top }) }, slivers, unseenButton };
}

/**
 * Returns a row with the stock at the end nearest the thumb.
 * @param {Grid} grid
 * @param {Frame} frame
 * @param {Table} table
 * @param {Span & {scale?: number, isButtonAbove?: boolean}} span As for a right-handed player. The
 *   button stands above the stock, or else at the row's other end.
 * @returns {StockRow}
 */
export function stockAtThumb(grid, frame, table, { left, right, y, scale = 1, isButtonAbove }) {
  const { gap, card, zone, mirror } = grid;
  const size = card(0, y, scale);
  const stock = { ...size, x: right - size.width };
  const [width, height] = [Math.max(MIN_TOUCH_SIZE, size.width), MIN_TOUCH_SIZE];
  const button = isButtonAbove
    ? { x: right - width, y: y - height - 2, width, height }
    : { x: left, y: y + (size.height - height) / 2, width, height };
  const x = isButtonAbove ? left : left + width + gap / 2;
  const room = { ...size, x, width: zone(stock).x - gap / 2 - x };
  const { top, slivers } = fanToStock(room, size, coveredCount(frame, table), grid, frame);
  return { bases: { stock: mirror(stock), waste: top }, slivers, unseenButton: mirror(button) };
}

/** @type {(frame: Frame, table: Table) => number} */
function coveredCount({ spread }, { places: { waste = [] } }) {
  return spread ? Math.max(0, waste.length - 1) : 0;
}
