/** Computes where every place and card goes on a board of a given size. It uses no DOM. */

import { besidePiles } from "./no-waste.js";
import { oneRow } from "./one-row.js";
import { fullStripHeight, stripHeights } from "./pile-spacing.js";
import { twoRows } from "./two-rows.js";
import { slivers } from "./waste-spread.js";

/** @typedef {Pick<import("../engine/protocol.js").View, "places" | "piles" | "foundations" | "runsMove">} Table */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/**
 * @typedef {object} Spot Where and how one card is drawn.
 * @property {string} place
 * @property {boolean} inPile
 * @property {number} index
 * @property {number} x
 * @property {number} y
 * @property {number} scale
 * @property {Box | null} sliver Its visible part, if it is a covered card of the spread waste.
 * @property {number} indexScale The scale at which its rank and suit fit its visible strip.
 * @property {boolean} buried Completely covered by other cards.
 * @property {boolean} isDeepInStock No single move can reveal it, so it is not drawn.
 *
 * @typedef {object} Layout
 * @property {number} cardWidth
 * @property {number} cardHeight
 * @property {boolean} large Whether there is room for pips and whole court figures.
 * @property {boolean} largePrint Whether the cards have the large-print face, at any size.
 * @property {Record<string, Box>} bases Where each place's first card lies.
 * @property {Record<string, Box>} zones Where a drop or a tap counts as being on each place.
 * @property {Box} wasteButton The button that opens the dialog of the stock and waste.
 * @property {Box | null} tray The dark background behind the stock and what lies next to it.
 * @property {number} firstRow How many piles are in the upper row, or the only one.
 * @property {Map<number, Spot>} spots
 *
 * @typedef {object} Frame The board's size, and the settings that affect the layout.
 * @property {number} width
 * @property {number} height
 * @property {boolean} wrap Whether the piles wrap into two rows, as they do in portrait.
 * @property {boolean} leftHanded
 * @property {boolean} [largePrint]
 * @property {boolean} spread Whether the waste is spread out.
 *
 * @typedef {Pick<Layout, "cardWidth" | "cardHeight" | "large" | "largePrint">} CardSize
 * @typedef {Omit<Layout, "spots"> & {spread: Box | null}} Places `spread` is the area for the spread waste.
 */

/** In a strip of fewer pixels than this, the rank and suit would be illegible and are hidden. */
const MIN_LEGIBLE_STRIP = 8;

/**
 * Returns the layout of a table's places and cards within a frame.
 * @param {Frame} frame
 * @param {Table} table
 * @returns {Layout}
 */
export function layOut(frame, table) {
  const { waste } = table.places;
  const arrange = !waste ? besidePiles : frame.wrap ? twoRows : oneRow;
  const { spread, ...layout } = arrange(frame, table);
  const spreadOut =
    waste && spread ? slivers(spread, waste.length - 1, layout, frame.leftHanded) : [];
  /** @type {Map<number, Spot>} */
  const spots = new Map();
  for (const [place, cards] of Object.entries(table.places)) {
    const base = /** @type {Box} */ (layout.bases[place]);
    const room = /** @type {Box} */ (layout.zones[place]).height - layout.cardHeight;
    const strips = table.piles.includes(place) ? stripHeights(table, place, room, layout) : null;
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
        indexScale: strip < MIN_LEGIBLE_STRIP ? 0 : Math.min(1, strip / fullStripHeight(layout)),
        buried: !strips && !sliver && depth > 0,
        isDeepInStock: place === "stock" && depth > 1,
      });
      y += strips?.[index] ?? 0;
    });
  }
  return { ...layout, spots };
}
