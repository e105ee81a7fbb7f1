/**
 * The portrait layout: the foundations, two rows of piles, and the spread waste along the bottom.
 * The stock and the waste's top card are in the corner nearest the thumb.
 */

import { columns, MIN_TOUCH_SIZE } from "./columns.js";
import { upperPileHeight } from "./pile-spacing.js";
import { spreadHeight } from "./waste-spread.js";

/** @import { Box, Frame, Places, Table } from "./layout.js" */

const MIN_FOUNDATION_SLOTS = 8;

/**
 * Returns the boxes of all places in the portrait layout.
 * @param {Frame} frame
 * @param {Table} table
 * @returns {Places}
 */
export function twoRows(frame, table) {
  const { piles, foundations } = table;
  // An even number of piles leaves the stock a whole column, and an odd one puts a pile over it.
  const [firstRow, secondRow] = [Math.ceil(piles.length / 2), Math.floor(piles.length / 2)];
  const { size, pitch, left, base, zone, mirror, gap } = columns(frame, secondRow + 1, 7.4);
  const slots = Math.max(MIN_FOUNDATION_SLOTS, foundations.length);
  const scale = (secondRow + 1) / slots;
  const bottom = frame.height - gap / 2;
  const stock = base(secondRow, bottom - size.cardHeight - gap / 2);
  const waste = base(secondRow, stock.y - size.cardHeight - gap);
  /** @type {Record<string, Box>} */
  const bases = { stock: mirror(stock), waste: mirror(waste) };
  foundations.forEach((place, index) => {
    bases[place] = base((index + (slots - foundations.length) / 2) * scale, gap, scale);
  });
  const zones = Object.fromEntries(Object.entries(bases).map(([name, box]) => [name, zone(box)]));

  const firstTop = Math.round(base(0, 0, scale).height + gap * 2.6);
  const spreadWidth = pitch * secondRow - gap / 2;
  const evenHeight =
    (bottom - firstTop - gap - (frame.spread ? spreadHeight({}, spreadWidth, size) : 0)) / 2;
  // On a short screen the waste's button leaves the corner to the pile above.
  const isInCorner =
    firstRow === secondRow || waste.y - MIN_TOUCH_SIZE >= firstTop + evenHeight - gap;
  const tray = zone({ ...stock, y: waste.y - (isInCorner ? MIN_TOUCH_SIZE : gap / 2) });
  tray.height = bottom - tray.y;
  const wasteButton = isInCorner
    ? { ...tray, height: MIN_TOUCH_SIZE }
    : { x: left, y: bottom - MIN_TOUCH_SIZE, width: MIN_TOUCH_SIZE, height: MIN_TOUCH_SIZE };
  const inset = isInCorner ? gap / 2 : MIN_TOUCH_SIZE;
  const bottomSpreadHeight = frame.spread
    ? spreadHeight(table.places, spreadWidth - inset, size)
    : 0;
  const spread = {
    x: left + inset,
    y: bottom - bottomSpreadHeight,
    width: spreadWidth - inset,
    height: bottomSpreadHeight,
  };

  const end = bottomSpreadHeight ? spread.y - gap / 2 : bottom;
  const rows = [piles.slice(0, firstRow), piles.slice(firstRow)];
  const secondTop =
    firstTop + upperPileHeight(table, rows, size, end - firstTop - gap, evenHeight) + gap;
  piles.forEach((place, index) => {
    const inFirst = index < firstRow;
    const isShifted = frame.leftHanded && (!inFirst || firstRow === secondRow);
    const column = (inFirst ? index : index - firstRow) + Number(isShifted);
    const fromFarSide = frame.leftHanded ? secondRow - column : column;
    const box = base(column, inFirst ? firstTop : secondTop);
    const above = inFirst ? (fromFarSide === secondRow ? tray.y : secondTop) - gap : end;
    const limit = !isInCorner && fromFarSide === 0 ? Math.min(above, wasteButton.y) : above;
    bases[place] = box;
    zones[place] = zone(box, limit - box.y);
  });
  const mirrored = { wasteButton: mirror(wasteButton), tray: mirror(tray), spread: mirror(spread) };
  return { ...size, bases, zones, ...mirrored, firstRow };
}
