/** Where every place and card goes, for a board of a given size. It touches no element. */

import { oneRow, twoRows } from "./arrangements.js";
import { fullStrip, stripsOf } from "./strips.js";

/** @typedef {Pick<import("../engine/protocol.js").View, "places" | "piles" | "foundations">} Table */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/**
 * @typedef {object} Spot
 * @property {string} place
 * @property {boolean} inPile
 * @property {number} index
 * @property {number} x
 * @property {number} y
 * @property {number} scale
 * @property {number} indexScale How far the rank and suit shrink to fit the strip that shows.
 * @property {boolean} buried Wholly under other cards.
 * @property {boolean} unseen So deep in the stock that no move could show it at once.
 *
 * @typedef {object} Layout
 * @property {number} cardWidth
 * @property {number} cardHeight
 * @property {boolean} large Whether there is room for pips and whole court figures.
 * @property {Record<string, Box>} bases Where each place's first card lies.
 * @property {Record<string, Box>} zones Where a drop or a tap counts as being on each place.
 * @property {Box} browse The button that opens the waste.
 * @property {Box | null} tray What sets the stock and waste apart when they sit among the piles.
 * @property {number} firstRow How many piles are in the upper row, or the only one.
 * @property {Map<number, Spot>} spots
 *
 * @typedef {{width: number, height: number, wrap: boolean, leftHanded: boolean}} Frame
 * @typedef {Pick<Layout, "cardWidth" | "cardHeight" | "large">} CardSize
 * @typedef {{x: number, y: number, shown: number}} Fan How the waste's top cards are spread.
 * @typedef {Omit<Layout, "spots"> & {fan: Fan}} Places
 */

/** Below this many pixels a strip cannot hold a rank that anyone could read. */
const THINNEST_STRIP = 8;

/**
 * @param {Frame} frame
 * @param {Table} table
 * @returns {Layout}
 */
export function layOut(frame, table) {
  const { fan, ...layout } = frame.wrap ? twoRows(frame, table) : oneRow(frame, table);
  /** @type {Map<number, Spot>} */
  const spots = new Map();
  for (const [place, cards] of Object.entries(table.places)) {
    const base = /** @type {Box} */ (layout.bases[place]);
    const room = /** @type {Box} */ (layout.zones[place]).height - layout.cardHeight;
    const strips = table.piles.includes(place) ? stripsOf(cards, room, layout) : null;
    let y = base.y;
    cards.forEach(([id], index) => {
      const depth = cards.length - 1 - index;
      const shown = place === "waste" ? fan.shown : 1;
      const back = Math.min(depth, shown - 1);
      const strip = strips?.[index] ?? (back > 0 && fan.y ? fan.y : Infinity);
      spots.set(id, {
        place,
        inPile: strips !== null,
        index,
        x: base.x - back * fan.x,
        y: y - back * fan.y,
        scale: base.width / layout.cardWidth,
        indexScale: strip < THINNEST_STRIP ? 0 : Math.min(1, strip / fullStrip(layout)),
        buried: !strips && depth >= shown,
        unseen: place === "stock" && depth > 1,
      });
      y += strips?.[index] ?? 0;
    });
  }
  return { ...layout, spots };
}
