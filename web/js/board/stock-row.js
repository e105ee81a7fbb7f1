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
 * @param {Span} span
 * @returns {StockRow}
 */
export function stockAtLeft({ size, gap, card }, frame, table, { left, right, y }) {
  const stock = card(left, y);
  const x = left + stock.width + gap;
  const room = { ...stock, x, width: right - x };
  const { top, slivers } = fanFromStock(room, stock, coveredCount(frame, table), size);
  const width = 2 * stock.width + gap;
  const unseenButton = { x: left, y: y + stock.height, width, height: MIN_TOUCH_SIZE };
  return { bases: { stock, ...(table.places.waste && { waste: top }) }, slivers, unseenButton };
}

/**
 * Returns a row with the stock at the end nearest the thumb.
 * @param {Grid} grid
 * @param {Frame} frame
 * @param {Table} table
 * @param {Span & {scale?: number, buttonAt: "above" | "below" | "far end"}} span As for a
 *   right-handed player. Under the row, a button leaves room for more rows of the waste beside it.
 * @returns {StockRow}
 */
export function stockAtThumb(grid, frame, table, { left, right, y, scale = 1, buttonAt }) {
  const { gap, card, zone, mirror } = grid;
  const size = card(0, y, scale);
  const stock = { ...size, x: right - size.width };
  /** @type {(x: number, y: number, width: number, height?: number) => Box} */
  const box = (x, y, width, height = MIN_TOUCH_SIZE) => ({ x, y, width, height });
  const [narrow, wide] = [Math.max(MIN_TOUCH_SIZE, size.width), 2 * size.width + gap];
  const button = {
    above: box(right - narrow, y - MIN_TOUCH_SIZE - 2, narrow),
    below: box(right - wide, y + size.height, wide),
    "far end": box(left, y + (size.height - MIN_TOUCH_SIZE) / 2, narrow),
  }[buttonAt];
  const x = buttonAt === "far end" ? left + narrow + gap / 2 : left;
  const height = size.height + (buttonAt === "below" ? MIN_TOUCH_SIZE : 0);
  const room = box(x, y, zone(stock).x - gap / 2 - x, height);
  const { top, slivers } = fanToStock(room, size, coveredCount(frame, table), grid, frame);
  return { bases: { stock: mirror(stock), waste: top }, slivers, unseenButton: mirror(button) };
}

/** @type {(frame: Frame, table: Table) => number} */
function coveredCount({ spread }, { places: { waste = [] } }) {
  return spread ? Math.max(0, waste.length - 1) : 0;
}
