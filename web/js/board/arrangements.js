/** The two arrangements of the places: one row of piles in landscape, two in portrait. */

import { FIRST_ROW, foundationsOf, PILES } from "./names.js";
import { fullStrip, heightNeeded } from "./strips.js";

/** @typedef {import("../types.js").Card} Card */
/** @typedef {import("./layout.js").Box} Box */
/** @typedef {import("./layout.js").CardSize} CardSize */
/** @typedef {import("./layout.js").Frame} Frame */
/** @typedef {import("./layout.js").Places} Places */

const ASPECT = 1.4;
const LARGE_WIDTH = 72;
const WIDEST_CARD = 150;
const TOUCH = 44;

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
 * Landscape: foundations, waste and stock along the top, and thirteen piles under them.
 * @param {Frame} frame
 * @param {Record<string, Card[]>} places
 * @returns {Places}
 */
export function oneRow(frame, places) {
  const { size, pitch, base, zone, gap } = columns(frame, PILES.length, 5.2);
  const foundations = foundationsOf(places);
  const [top, pileTop] = [gap, size.cardHeight + gap * (size.large ? 3 : 2)];
  const fan = { x: size.cardWidth * (size.large ? 0.54 : 0.8), y: 0, shown: size.large ? 4 : 3 };
  const fanColumns = (fan.x * (fan.shown - 1)) / pitch;
  const waste = frame.leftHanded ? 1.1 + fanColumns : 10.9;
  /** @type {Record<string, Box>} */
  const bases = { stock: base(frame.leftHanded ? 0 : 12, top), waste: base(waste, top) };
  foundations.forEach((place, index) => {
    bases[place] = base(index + (frame.leftHanded ? PILES.length - foundations.length : 0), top);
  });
  const zones = Object.fromEntries(Object.entries(bases).map(([name, box]) => [name, zone(box)]));
  PILES.forEach((place, index) => {
    bases[place] = base(index, pileTop);
    zones[place] = zone(base(index, pileTop), frame.height - pileTop - gap / 2);
  });
  const beside = base(frame.leftHanded ? waste + 1.1 : waste - fanColumns - 1.1, top);
  const browse = { ...beside, x: beside.x + (beside.width - TOUCH) / 2, width: TOUCH };
  return { ...size, bases, zones, browse, tray: null, fan };
}

/**
 * Portrait: foundations, seven piles, then six, with the waste and stock in the corner left over.
 * @param {Frame} frame
 * @param {Record<string, Card[]>} places
 * @returns {Places}
 */
export function twoRows(frame, places) {
  const { size, pitch, left, base, zone, gap } = columns(frame, FIRST_ROW, 7.4);
  const foundations = foundationsOf(places);
  /** @type {Record<string, Box>} */
  const bases = {};
  const step = (pitch * FIRST_ROW) / 8;
  const width = Math.floor((size.cardWidth * step) / pitch);
  foundations.forEach((place, index) => {
    const x = left + step * (index + (8 - foundations.length) / 2) + (step - width) / 2;
    bases[place] = { x, y: gap, width, height: (width * size.cardHeight) / size.cardWidth };
  });
  const corner = frame.leftHanded ? 0 : FIRST_ROW - 1;
  const [firstTop, bottom] = [Math.round(width * ASPECT + gap * 2.6), frame.height - gap / 2];
  const stock = base(corner, bottom - size.cardHeight - gap / 2);
  const waste = base(corner, stock.y - size.cardHeight - gap);
  Object.assign(bases, { stock, waste });
  const zones = Object.fromEntries(Object.entries(bases).map(([name, box]) => [name, zone(box)]));

  const firstHeight = firstRowHeight(places, size, bottom - firstTop - gap);
  const secondTop = firstTop + firstHeight + gap;

  const trayTop = Math.min(secondTop, waste.y - TOUCH);
  const fanRoom = waste.y - trayTop - TOUCH;
  const shown = 1 + Math.min(3, Math.floor(fanRoom / (fullStrip(size) * 0.85)));
  const fan = { x: 0, y: Math.min(fullStrip(size), fanRoom / (shown - 1 || 1)), shown };
  PILES.forEach((place, index) => {
    const inFirst = index < FIRST_ROW;
    const column = inFirst ? index : index - FIRST_ROW + (frame.leftHanded ? 1 : 0);
    const box = base(column, inFirst ? firstTop : secondTop);
    const end = inFirst ? (column === corner ? trayTop : secondTop) - gap : bottom;
    bases[place] = box;
    zones[place] = zone(box, end - box.y);
  });
  const tray = zone({ ...stock, y: trayTop }, bottom - trayTop);
  return { ...size, bases, zones, browse: { ...tray, height: TOUCH }, tray, fan };
}

/**
 * The rows share the room evenly, so that piles stay put, until a tall pile needs more.
 * @param {Record<string, Card[]>} places
 * @param {CardSize} size
 * @param {number} room
 */
function firstRowHeight(places, size, room) {
  const needs = PILES.map((place) => heightNeeded(places[place] ?? [], size));
  const first = Math.max(...needs.slice(0, FIRST_ROW));
  const second = Math.max(...needs.slice(FIRST_ROW));
  if (first + second <= room) return Math.round(Math.max(first, Math.min(room / 2, room - second)));
  // Each row keeps a whole top card, and their strips shrink alike.
  const card = size.cardHeight;
  const share = (first - card) / (first + second - 2 * card || 1);
  return Math.round(card + (room - 2 * card) * share);
}
