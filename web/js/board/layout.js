/** Where every place and card goes, for a board of a given size. It touches no element. */

/** @typedef {import("../types.js").Card} Card */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/**
 * @typedef {object} Spot
 * @property {string} place
 * @property {number} index
 * @property {number} x
 * @property {number} y
 * @property {number} scale
 * @property {number} indexScale How far the rank and suit shrink to fit the strip that shows.
 * @property {boolean} buried Wholly under other cards.
 *
 * @typedef {object} Layout
 * @property {number} cardWidth
 * @property {number} cardHeight
 * @property {boolean} large Whether there is room for pips and whole court figures.
 * @property {Record<string, Box>} bases Where each place's first card lies.
 * @property {Record<string, Box>} zones Where a drop or a tap counts as being on each place.
 * @property {Box} browse The button that opens the waste.
 * @property {Box | null} tray What sets the stock and waste apart when they sit among the piles.
 * @property {Map<number, Spot>} spots
 *
 * @typedef {{width: number, height: number, wrap: boolean, leftHanded: boolean}} Frame
 * @typedef {Pick<Layout, "cardWidth" | "cardHeight" | "large">} CardSize
 * @typedef {{x: number, y: number, shown: number}} Fan How the waste's top cards are spread.
 * @typedef {Omit<Layout, "spots"> & {fan: Fan}} Places
 */

export const PILES = Array.from({ length: 13 }, (_, index) => String(index + 1));
export const FIRST_ROW = 7;

const ASPECT = 1.4;
const LARGE_WIDTH = 72;
const WIDEST_CARD = 150;
const TOUCH = 44;
const THINNEST_FOLD = 2;
/** Below this many pixels a strip cannot hold a rank that anyone could read. */
const THINNEST_STRIP = 8;

/**
 * @param {Frame} frame
 * @param {Record<string, Card[]>} places
 * @returns {Layout}
 */
export function layOut(frame, places) {
  const { fan, ...layout } = frame.wrap ? twoRows(frame, places) : oneRow(frame, places);
  /** @type {Map<number, Spot>} */
  const spots = new Map();
  for (const [place, cards] of Object.entries(places)) {
    const base = /** @type {Box} */ (layout.bases[place]);
    const room = /** @type {Box} */ (layout.zones[place]).height - layout.cardHeight;
    const strips = PILES.includes(place) ? stripsOf(cards, room, layout) : null;
    let y = base.y;
    cards.forEach(([id], index) => {
      const depth = cards.length - 1 - index;
      const shown = place === "waste" ? fan.shown : 1;
      const back = Math.min(depth, shown - 1);
      const strip = strips?.[index] ?? (back > 0 && fan.y ? fan.y : Infinity);
      spots.set(id, {
        place,
        index,
        x: base.x - back * fan.x,
        y: y - back * fan.y,
        scale: base.width / layout.cardWidth,
        indexScale: strip < THINNEST_STRIP ? 0 : Math.min(1, strip / fullStrip(layout)),
        buried: !strips && depth >= shown,
      });
      y += strips?.[index] ?? 0;
    });
  }
  return { ...layout, spots };
}

/** @param {Record<string, unknown>} places */
export function foundationsOf(places) {
  return Object.keys(places).filter(isFoundation);
}

/** @param {string} place */
export function isFoundation(place) {
  return place.startsWith("f");
}

/**
 * The strip that shows the rank and suit at their full size.
 * @param {CardSize} size
 */
function fullStrip({ cardWidth, large }) {
  return cardWidth * (large ? 0.3 : 0.41);
}

/**
 * How much shows of each card but the top one. A crowded pile folds the inside of its runs first.
 * @param {Card[]} cards
 * @param {number} room
 * @param {CardSize} size
 */
function stripsOf(cards, room, size) {
  const inside = insideRuns(cards);
  const even = Math.min(fullStrip(size) * 1.14, room / inside.length);
  const comfortable = fullStrip(size) * 0.85;
  const folds = inside.filter(Boolean).length;
  if (even >= comfortable || folds === 0) return inside.map(() => even);
  const open = inside.length - folds;
  const fold = Math.max(THINNEST_FOLD, (room - open * comfortable) / folds);
  return inside.map((isInside) => (isInside ? fold : (room - folds * fold) / open));
}

/** @param {Card[]} cards */
function insideRuns(cards) {
  return cards.slice(0, -1).map((card, index) => Boolean(card[2] && cards[index + 1]?.[2]));
}

/**
 * The height in which a pile is still easy to read.
 * @param {Card[]} cards
 * @param {CardSize} size
 */
function heightNeeded(cards, size) {
  const strips = insideRuns(cards).map((inside) =>
    inside ? THINNEST_FOLD : fullStrip(size) * 0.8,
  );
  return strips.reduce((sum, strip) => sum + strip, size.cardHeight);
}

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
function oneRow(frame, places) {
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
function twoRows(frame, places) {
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

  // The rows share the height evenly, so that piles stay put, until a tall pile needs more.
  const needs = PILES.map((place) => heightNeeded(places[place] ?? [], size));
  const [first, second] = [
    Math.max(...needs.slice(0, FIRST_ROW)),
    Math.max(...needs.slice(FIRST_ROW)),
  ];
  const room = bottom - firstTop - gap;
  const fitted = Math.max(first, Math.min(room / 2, room - second));
  const spare = room - 2 * size.cardHeight;
  const squeezed =
    size.cardHeight +
    (spare * (first - size.cardHeight)) / (first + second - 2 * size.cardHeight || 1);
  const firstHeight = Math.round(first + second <= room ? fitted : squeezed);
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
