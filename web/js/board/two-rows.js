/**
 * Portrait: the foundations, two rows of piles, and the spread waste along the foot. The stock and
 * the waste's top card have the corner under the thumb.
 */

import { columns, TOUCH } from "./columns.js";
import { footHeight } from "./spread.js";
import { heightNeeded } from "./strips.js";

/** @import { Box, CardSize, Frame, Places, Table } from "./layout.js" */

const FOUNDATION_SLOTS = 8;

/**
 * @param {Frame} frame
 * @param {Table} table
 * @returns {Places}
 */
export function twoRows(frame, table) {
  const { piles, foundations } = table;
  // An even number of piles leaves the stock a whole column, and an odd one puts a pile over it.
  const [firstRow, secondRow] = [Math.ceil(piles.length / 2), Math.floor(piles.length / 2)];
  const { size, pitch, left, base, zone, handed, gap } = columns(frame, secondRow + 1, 7.4);
  const scale = (secondRow + 1) / FOUNDATION_SLOTS;
  const bottom = frame.height - gap / 2;
  const stock = base(secondRow, bottom - size.cardHeight - gap / 2);
  const waste = base(secondRow, stock.y - size.cardHeight - gap);
  /** @type {Record<string, Box>} */
  const bases = { stock: handed(stock), waste: handed(waste) };
  foundations.forEach((place, index) => {
    bases[place] = base((index + (FOUNDATION_SLOTS - foundations.length) / 2) * scale, gap, scale);
  });
  const zones = Object.fromEntries(Object.entries(bases).map(([name, box]) => [name, zone(box)]));

  const firstTop = Math.round(base(0, 0, scale).height + gap * 2.6);
  const beside = pitch * secondRow - gap / 2;
  const even = (bottom - firstTop - gap - (frame.spread ? footHeight({}, beside, size) : 0)) / 2;
  // On a short screen the waste's button leaves the corner to the pile above.
  const isInCorner = firstRow === secondRow || waste.y - TOUCH >= firstTop + even - gap;
  const tray = zone({ ...stock, y: waste.y - (isInCorner ? TOUCH : gap / 2) });
  tray.height = bottom - tray.y;
  const browse = isInCorner
    ? { ...tray, height: TOUCH }
    : { x: left, y: bottom - TOUCH, width: TOUCH, height: TOUCH };
  const inset = isInCorner ? gap / 2 : TOUCH;
  const foot = frame.spread ? footHeight(table.places, beside - inset, size) : 0;
  const spread = { x: left + inset, y: bottom - foot, width: beside - inset, height: foot };

  const end = foot ? spread.y - gap / 2 : bottom;
  const secondTop = firstTop + firstRowHeight(table, size, end - firstTop - gap, even) + gap;
  piles.forEach((place, index) => {
    const inFirst = index < firstRow;
    const isShifted = frame.leftHanded && (!inFirst || firstRow === secondRow);
    const column = (inFirst ? index : index - firstRow) + Number(isShifted);
    const fromFarSide = frame.leftHanded ? secondRow - column : column;
    const box = base(column, inFirst ? firstTop : secondTop);
    const above = inFirst ? (fromFarSide === secondRow ? tray.y : secondTop) - gap : end;
    const limit = !isInCorner && fromFarSide === 0 ? Math.min(above, browse.y) : above;
    bases[place] = box;
    zones[place] = zone(box, limit - box.y);
  });
  const turned = { browse: handed(browse), tray: handed(tray), spread: handed(spread) };
  return { ...size, bases, zones, ...turned, firstRow };
}

/**
 * The first row keeps an even share, so that piles stay put, until a tall pile needs more.
 * @param {Table} table
 * @param {CardSize} size
 * @param {number} room For both rows.
 * @param {number} even
 */
function firstRowHeight({ piles, places }, size, room, even) {
  const needs = piles.map((place) => heightNeeded(places[place] ?? [], size));
  const first = Math.max(...needs.splice(0, Math.ceil(piles.length / 2)));
  const second = Math.max(...needs);
  if (first + second <= room) return Math.round(Math.max(first, Math.min(even, room - second)));
  // Each row keeps a whole top card, and their strips shrink alike.
  const card = size.cardHeight;
  const share = (first - card) / (first + second - 2 * card || 1);
  return Math.round(card + (room - 2 * card) * share);
}
