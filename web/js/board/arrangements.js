/** The two arrangements of the places: one row of piles in landscape, two in portrait. */

import { fullStrip, heightNeeded } from "./strips.js";

/** @typedef {import("./layout.js").Table} Table */
/** @typedef {import("./layout.js").Box} Box */
/** @typedef {import("./layout.js").CardSize} CardSize */
/** @typedef {import("./layout.js").Frame} Frame */
/** @typedef {import("./layout.js").Places} Places */

const ASPECT = 1.4;
const LARGE_WIDTH = 72;
const WIDEST_CARD = 150;
const TOUCH = 44;
/** In landscape, the columns taken by the stock, the fanned waste and its button. */
const STOCK_COLUMNS = 5;

/**
 * @param {number} pitch The width of a column.
 * @returns {CardSize}
 */
function cardSize(pitch) {
  const cardWidth = Math.max(8, Math.floor(pitch * (pitch > LARGE_WIDTH ? 0.91 : 0.945)));
  return { cardWidth, cardHeight: Math.round(cardWidth * ASPECT), large: cardWidth >= LARGE_WIDTH };
}

/**
 * Equal columns, centred on the board.
 * @param {Frame} frame
 * @param {number} count
 * @param {number} cardsHigh The board's least height, in card widths.
 */
function columns(frame, count, cardsHigh) {
  const margin = frame.width > 900 ? frame.width * 0.025 : 2;
  const pitch = Math.min((frame.width - margin) / count, frame.height / cardsHigh, WIDEST_CARD);
  const size = cardSize(pitch);
  const left = (frame.width - pitch * count) / 2;
  /** @type {(column: number, y: number) => Box} */
  const base = (column, y) => ({
    x: left + pitch * column + (pitch - size.cardWidth) / 2,
    y,
    width: size.cardWidth,
    height: size.cardHeight,
  });
  /** @type {(box: Box, height?: number) => Box} */
  const zone = (box, height = box.height) => {
    const width = (box.width * pitch) / size.cardWidth;
    return { x: box.x - (width - box.width) / 2, y: box.y, width, height };
  };
  return { size, pitch, left, base, zone, gap: Math.max(4, Math.round(pitch * 0.12)) };
}

/**
 * Landscape: foundations, waste and stock along the top, and the piles under them.
 * @param {Frame} frame
 * @param {Table} table
 * @returns {Places}
 */
export function oneRow(frame, { piles, foundations }) {
  const count = Math.max(piles.length, foundations.length + STOCK_COLUMNS);
  const { size, pitch, base, zone, gap } = columns(frame, count, 5.2);
  const [top, pileTop] = [gap, size.cardHeight + gap * (size.large ? 3 : 2)];
  const fan = { x: size.cardWidth * (size.large ? 0.54 : 0.8), y: 0, shown: size.large ? 4 : 3 };
  const fanColumns = (fan.x * (fan.shown - 1)) / pitch;
  const waste = frame.leftHanded ? 1.1 + fanColumns : count - 2.1;
  /** @type {Record<string, Box>} */
  const bases = { stock: base(frame.leftHanded ? 0 : count - 1, top), waste: base(waste, top) };
  foundations.forEach((place, index) => {
    bases[place] = base(index + (frame.leftHanded ? count - foundations.length : 0), top);
  });
  const zones = Object.fromEntries(Object.entries(bases).map(([name, box]) => [name, zone(box)]));
  piles.forEach((place, index) => {
    const box = base(index + (count - piles.length) / 2, pileTop);
    bases[place] = box;
    zones[place] = zone(box, frame.height - pileTop - gap / 2);
  });
  const beside = base(frame.leftHanded ? waste + 1.1 : waste - fanColumns - 1.1, top);
  const browse = { ...beside, x: beside.x + (beside.width - TOUCH) / 2, width: TOUCH };
  return { ...size, bases, zones, browse, tray: null, fan, firstRow: piles.length };
}

/**
 * Portrait: foundations, then two rows of piles, with the waste and stock in the corner left over.
 * @param {Frame} frame
 * @param {Table} table
 * @returns {Places}
 */
export function twoRows(frame, table) {
  const { piles, foundations } = table;
  const firstRow = Math.ceil((piles.length + 1) / 2);
  const { size, pitch, left, base, zone, gap } = columns(frame, firstRow, 7.4);
  /** @type {Record<string, Box>} */
  const bases = {};
  const slots = Math.max(foundations.length, firstRow + 1);
  const step = (pitch * firstRow) / slots;
  const width = Math.floor((size.cardWidth * step) / pitch);
  foundations.forEach((place, index) => {
    const x = left + step * (index + (slots - foundations.length) / 2) + (step - width) / 2;
    bases[place] = { x, y: gap, width, height: (width * size.cardHeight) / size.cardWidth };
  });
  const corner = frame.leftHanded ? 0 : firstRow - 1;
  const [firstTop, bottom] = [Math.round(width * ASPECT + gap * 2.6), frame.height - gap / 2];
  const stock = base(corner, bottom - size.cardHeight - gap / 2);
  const waste = base(corner, stock.y - size.cardHeight - gap);
  Object.assign(bases, { stock, waste });
  const zones = Object.fromEntries(Object.entries(bases).map(([name, box]) => [name, zone(box)]));

  const firstHeight = firstRowHeight(table, firstRow, size, bottom - firstTop - gap);
  const secondTop = firstTop + firstHeight + gap;

  const trayTop = Math.min(secondTop, waste.y - TOUCH);
  const fanRoom = waste.y - trayTop - TOUCH;
  const shown = 1 + Math.min(3, Math.floor(fanRoom / (fullStrip(size) * 0.85)));
  const fan = { x: 0, y: Math.min(fullStrip(size), fanRoom / (shown - 1 || 1)), shown };
  piles.forEach((place, index) => {
    const inFirst = index < firstRow;
    const column = inFirst ? index : index - firstRow + (frame.leftHanded ? 1 : 0);
    const box = base(column, inFirst ? firstTop : secondTop);
    const end = inFirst ? (column === corner ? trayTop : secondTop) - gap : bottom;
    bases[place] = box;
    zones[place] = zone(box, end - box.y);
  });
  const tray = zone({ ...stock, y: trayTop }, bottom - trayTop);
  return { ...size, bases, zones, browse: { ...tray, height: TOUCH }, tray, fan, firstRow };
}

/**
 * The rows share the room evenly, so that piles stay put, until a tall pile needs more.
 * @param {Table} table
 * @param {number} firstRow
 * @param {CardSize} size
 * @param {number} room
 */
function firstRowHeight({ piles, places }, firstRow, size, room) {
  const needs = piles.map((place) => heightNeeded(places[place] ?? [], size));
  const first = Math.max(...needs.slice(0, firstRow));
  const second = Math.max(...needs.slice(firstRow));
  if (first + second <= room) return Math.round(Math.max(first, Math.min(room / 2, room - second)));
  // Each row keeps a whole top card, and their strips shrink alike.
  const card = size.cardHeight;
  const share = (first - card) / (first + second - 2 * card || 1);
  return Math.round(card + (room - 2 * card) * share);
}
