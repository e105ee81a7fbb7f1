/** Computes where every place and card goes on a board of a given size. It uses no DOM. */

import { besidePiles } from "./no-waste.js";
import { isRoomy, oneRow } from "./one-row.js";
import { stripsOf } from "./pile-spacing.js";
import { twoRows } from "./two-rows.js";

/** @import { Sliver } from "./waste-spread.js" */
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
 * @property {Sliver | null} sliver Its visible part, if it is a covered card of the spread waste.
 * @property {number} indexScale The scale at which its rank and suit fit its visible strip.
 * @property {string} [foldedFrom] The first card of a fold, if this is the last and shows the range.
 * @property {boolean} buried Completely covered by other cards.
 * @property {boolean} isDeep Completely covered by two or more cards, so it is not painted at rest.
 *
 * @typedef {object} Layout
 * @property {number} cardWidth
 * @property {number} cardHeight
 * @property {boolean} large Whether there is room for pips and whole court figures.
 * @property {boolean} largePrint Whether the cards have the large-print face, at any size.
 * @property {boolean} loose Whether the board has height to spare for taller strips.
 * @property {Record<string, Box>} bases Where each place's first card lies.
 * @property {Record<string, Box>} zones Where a drop or a tap counts as being on each place.
 * @property {Box} unseenButton The button that opens the dialog of the stock and waste.
 * @property {Box} tray The darker felt under the foundations.
 * @property {Sliver[]} slivers The covered cards of the spread waste, from the bottom.
 * @property {number} firstRow How many piles are in the upper row, or the only one.
 * @property {Map<number, Spot>} spots
 *
 * @typedef {object} Frame The board's size, and the settings that affect the layout.
 * @property {number} width
 * @property {number} height
 * @property {boolean} upright Whether the screen is in portrait.
 * @property {boolean} leftHanded
 * @property {boolean} [largePrint]
 * @property {boolean} spread Whether the waste is spread out.
 *
 * @typedef {Pick<Layout, "cardWidth" | "cardHeight" | "large" | "largePrint" | "loose">} CardSize
 * @typedef {Pick<Layout, "bases" | "unseenButton" | "tray" | "slivers" | "firstRow"> & {
 *   grid: import("./columns.js").Grid,
 *   piles: {base: Box, end: number}[],
 * }} Arrangement `bases` leaves out the piles, each of which may reach down to its `end`.
 */

/**
 * Returns the layout of a table's places and cards within a frame.
 * @param {Frame} frame
 * @param {Table} table
 * @returns {Layout}
 */
export function layOut(frame, table) {
  const { grid, piles, bases, ...parts } = arrangementFor(frame, table)(frame, table);
  const { size } = grid;
  /** @type {Record<string, Box>} */
  const zones = {};
  /** @type {Map<number, Spot>} */
  const spots = new Map();
  for (const [place, cards] of Object.entries(table.places)) {
    const pile = piles[table.piles.indexOf(place)];
    const base = pile?.base ?? /** @type {Box} */ (bases[place]);
    bases[place] = base;
    zones[place] = pile ? grid.pileZone(base, pile.end) : grid.zone(base);
    const strips = pile && stripsOf(table, place, pile.end - base.y - size.cardHeight, size);
    let y = base.y;
    cards.forEach(([id], index) => {
      const depth = cards.length - 1 - index;
      const sliver = (place === "waste" && parts.slivers[index]) || null;
      const strip = strips?.[index];
      spots.set(id, {
        place,
        inPile: Boolean(pile),
        index,
        x: sliver?.x ?? base.x,
        y: sliver?.y ?? y,
        sliver,
        scale: sliver ? 1 : base.width / size.cardWidth,
        indexScale: strip?.indexScale ?? 1,
        foldedFrom: strip?.foldedFrom,
        buried: sliver ? Boolean(sliver.isFolded) : !pile && depth > 0,
        isDeep: !pile && !sliver && depth > 1,
      });
      y += strip?.height ?? 0;
    });
  }
  return { ...size, ...parts, bases, zones, spots };
}

/**
 * @param {Frame} frame
 * @param {Table} table
 */
function arrangementFor(frame, table) {
  if (isRoomy(frame, table)) return oneRow;
  if (!table.places.waste) return besidePiles;
  return frame.upright ? twoRows : oneRow;
}
