/** Hit testing for taps and drops. A moving card counts as being at its destination. */

import { isFoundation } from "./place-names.js";

/** @typedef {import("./layout.js").Box} Box */
/** @typedef {import("./layout.js").Layout} Layout */
/** @import { CardView, View } from "../engine/protocol.js" */
/** @typedef {{view: View, layout: Layout}} Shown The view on the board, with its layout. */
/** @typedef {{from: string, count: number}} Picked The top `count` cards of a place. */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {Picked & {id: number | null}} Hit `id` is null where there is no card. */

/**
 * Returns the box that a card occupies.
 * @param {Layout} layout
 * @param {number} id
 * @returns {Box}
 */
export function cardBox(layout, id) {
  const { x, y, scale, sliver } = /** @type {import("./layout.js").Spot} */ (layout.spots.get(id));
  return sliver ?? { x, y, width: layout.cardWidth * scale, height: layout.cardHeight * scale };
}

/**
 * Returns the box of a place's top card, or of its outline when it is empty.
 * @param {Layout} layout
 * @param {View} view
 * @param {string} place
 */
export function topBox(layout, view, place) {
  const top = view.places[place]?.at(-1);
  return top ? cardBox(layout, top[0]) : /** @type {Box} */ (layout.bases[place]);
}

/**
 * Returns the card or place at a point, or null for bare felt.
 * @param {Layout} layout
 * @param {View} view
 * @param {Point} point
 * @returns {Hit | null}
 */
export function hitAt(layout, view, point) {
  for (const [from, cards] of Object.entries(view.places)) {
    const zone = /** @type {Box} */ (layout.zones[from]);
    // A tap in the gap beside a card counts as a tap on that card.
    const slack = (zone.width - /** @type {Box} */ (layout.bases[from]).width) / 2;
    for (let count = 1; count <= cards.length; count++) {
      const [id] = /** @type {CardView} */ (cards.at(-count));
      const box = cardBox(layout, id);
      const widened = { ...box, x: box.x - slack, width: box.width + 2 * slack };
      if (contains(layout.spots.get(id)?.sliver ?? widened, point)) return { from, count, id };
    }
  }
  const from = Object.entries(layout.zones).find(([, zone]) => contains(zone, point))?.[0];
  return from ? { from, count: 0, id: null } : null;
}

/**
 * Returns the place that a dropped card overlaps most, preferring legal places. Its own place
 * counts as legal, so that a card can be put back.
 * @param {Layout} layout
 * @param {Box} card
 * @param {string} from
 * @param {string[]} legal
 */
export function dropPlace(layout, card, from, legal) {
  const touched = Object.entries(layout.zones)
    .map(([place, zone]) => ({ place, area: overlap(zone, card) }))
    .filter(({ area }) => area > 0)
    .sort((one, other) => other.area - one.area)
    .map(({ place }) => place);
  const goesHome = legal.some(isFoundation);
  const takesIt = touched.find((place) => (isFoundation(place) ? goesHome : legal.includes(place)));
  return touched[0] === from ? from : (takesIt ?? touched[0] ?? null);
}

/**
 * Returns the bounding box of a place's cards.
 * @param {Layout} layout
 * @param {View} view
 * @param {string} place
 */
export function extentOf(layout, view, place) {
  const base = /** @type {Box} */ (layout.bases[place]);
  const top = topBox(layout, view, place);
  return view.piles.includes(place) ? { ...base, height: top.y + top.height - base.y } : base;
}

/**
 * Returns the smallest box that holds all of these.
 * @param {Box[]} boxes
 * @returns {Box}
 */
export function boundingBox(boxes) {
  const [x, y] = [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))];
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
  return { x, y, width, height: Math.max(...boxes.map((box) => box.y + box.height)) - y };
}

/**
 * @param {Box} box
 * @param {Point} point
 */
function contains(box, { x, y }) {
  return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}

/**
 * @param {Box} one
 * @param {Box} other
 */
function overlap(one, other) {
  const width = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const height = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.max(0, width) * Math.max(0, height);
}
