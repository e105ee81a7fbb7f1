/** The row of the stock, the waste and the button that counts the unseen cards. */

import { MIN_TOUCH_SIZE } from "./columns.js";
import { growingFan, pinnedFan, rowPitch } from "./waste-spread.js";

/** @import { Grid } from "./columns.js" */
/** @import { Box, Frame, Table } from "./layout.js" */
/** @import { Sliver } from "./waste-spread.js" */
/** @typedef {{bases: Record<string, Box> & {stock: Box}, slivers: Sliver[], unseenButton: Box}} StockRow */
/** @typedef {{left: number, right: number, y: number}} Span */

/**
 * Returns a row with the stock at its left, as on a real table.
 * @param {Grid} grid
 * @param {Frame} frame
 * @param {Table} table
 * @param {Span & {rows?: number, isButtonAbove?: boolean}} span With two `rows` for the waste, the
 *   button stands in the second.
 * @returns {StockRow}
 */
export function stockAtLeft({ size, gap, card, right: lastEdge }, frame, table, span) {
  const { left, right, y, rows = 1, isButtonAbove } = span;
  const stock = card(left, y);
  const x = left + stock.width + gap;
  const room = { x, y, width: right - x, height: stock.height + (rows - 1) * rowPitch(stock) };
  const wideButton = {
    x: left,
    y: isButtonAbove ? y - gap - MIN_TOUCH_SIZE : y + stock.height + gap / 2,
    width: 2 * stock.width + gap,
    height: MIN_TOUCH_SIZE,
  };
  if (!table.places.waste) {
    const beside = { ...wideButton, x, y: y + (stock.height - MIN_TOUCH_SIZE) / 2 };
    return { bases: { stock }, slivers: [], unseenButton: beside };
  }
  // A button under the stock leaves a band of felt beside it.
  const bandX = left + wideButton.width + gap;
  const bandHeight = isButtonAbove ? 0 : MIN_TOUCH_SIZE;
  const band = { x: bandX, y: wideButton.y, width: lastEdge - bandX, height: bandHeight };
  const { top, slivers } = growingFan(room, stock, coveredCount(frame, table), size, band);
  const unseenButton = rows > 1 ? { ...stock, y: y + rowPitch(stock) } : wideButton;
  return { bases: { stock, waste: top }, slivers, unseenButton };
}

/**
 * Returns a row with the stock at the end nearest the thumb.
 * @param {Grid} grid
 * @param {Frame} frame
 * @param {Table} table
 * @param {Span & {scale?: number, isButtonAbove?: boolean, spareHeight?: number}} span As for a
 *   right-handed player. The button stands above the stock, or else at the row's other end. The
 *   waste may use `spareHeight` above the row.
 * @returns {StockRow}
 */
export function stockAtThumb(grid, frame, table, span) {
  const { left, right, y, scale = 1, isButtonAbove, spareHeight = 0 } = span;
  const { gap, card, zone, mirror } = grid;
  const size = card(0, y, scale);
  const stock = { ...size, x: right - size.width };
  const [width, height] = [Math.max(MIN_TOUCH_SIZE, size.width), MIN_TOUCH_SIZE];
  const tall = Math.max(height, size.height);
  const button = isButtonAbove
    ? { x: right - width, y: y - height - 2, width, height }
    : { x: left, y: Math.max(0, y + size.height - tall), width, height: tall };
  const x = isButtonAbove ? left : left + width + gap / 2;
  const space = Math.max(gap * 0.75, zone(stock).width - stock.width);
  const room = { ...size, x, width: stock.x - space - x };
  const spareWidth = (isButtonAbove ? button.x - gap / 2 : right) - left;
  const spare = { x: left, y: y - spareHeight, width: spareWidth, height: spareHeight };
  const fan = pinnedFan(room, size, coveredCount(frame, table), grid.size, spare);
  /** @type {(sliver: Sliver) => Sliver} */
  const flip = (sliver) => ({ ...mirror(sliver), tuck: sliver.tuck && "left" });
  return {
    bases: { stock: mirror(stock), waste: mirror(fan.top) },
    slivers: frame.leftHanded ? fan.slivers.map(flip) : fan.slivers,
    unseenButton: mirror(button),
  };
}

/** @type {(frame: Frame, table: Table) => number} */
function coveredCount({ spread }, { places: { waste = [] } }) {
  return spread ? Math.max(0, waste.length - 1) : 0;
}
