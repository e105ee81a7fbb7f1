/** Where every place and card goes, for a board of a given size. It touches no element. */

import { oneRow } from "./one-row.js";
import { slivers } from "./spread.js";
import { fullStrip, stripsOf } from "./strips.js";
import { twoRows } from "./two-rows.js";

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
 * @property {Box | null} sliver The part of it that shows, when it is spread in the waste.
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
 * @property {Box} browse The button that opens the waste and counts the stock.
 * @property {Box | null} tray What sets the stock and waste apart from the piles.
 * @property {number} firstRow How many piles are in the upper row, or the only one.
 * @property {Map<number, Spot>} spots
 *
 * @typedef {{width: number, height: number, wrap: boolean, leftHanded: boolean, spread: boolean}} Frame
 * @typedef {Pick<Layout, "cardWidth" | "cardHeight" | "large">} CardSize
 * @typedef {Omit<Layout, "spots"> & {spread: Box}} Places `spread` is the room for the waste.
 */

/** Below this many pixels a strip cannot hold a rank that anyone could read. */
const THINNEST_STRIP = 8;

/**
 * @param {Frame} frame
 * @param {Table} table
 * @returns {Layout}
 */
export function layOut(frame, table) {
  const { spread, ...layout } = frame.wrap ? twoRows(frame, table) : oneRow(frame, table);
  const covered = (table.places.waste?.length ?? 0) - 1;
  const spreadOut = slivers(spread, covered, layout, frame.leftHanded);
  /** @type {Map<number, Spot>} */
  const spots = new Map();
  for (const [place, cards] of Object.entries(table.places)) {
    const base = /** @type {Box} */ (layout.bases[place]);
    const room = /** @type {Box} */ (layout.zones[place]).height - layout.cardHeight;
    const strips = table.piles.includes(place) ? stripsOf(cards, room, layout) : null;
    let y = base.y;
    cards.forEach(([id], index) => {
      const depth = cards.length - 1 - index;
      const sliver = (place === "waste" && spreadOut[depth - 1]) || null;
      const strip = strips?.[index] ?? Infinity;
      spots.set(id, {
        place,
        inPile: strips !== null,
        index,
        x: sliver?.x ?? base.x,
        y: sliver?.y ?? y,
        sliver,
        scale: base.width / layout.cardWidth,
        indexScale: strip < THINNEST_STRIP ? 0 : Math.min(1, strip / fullStrip(layout)),
        buried: !strips && !sliver && depth > 0,
        unseen: place === "stock" && depth > 1,
      });
      y += strips?.[index] ?? 0;
    });
  }
  return { ...layout, spots };
}
