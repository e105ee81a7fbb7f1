/** The places go by their `data-pile` names, which the view lists. */

/** The foundations as one place, since a card sent to any goes to the one that takes it. */
export const HOME = "f";

/** @param {string} place */
export function isFoundation(place) {
  return place.startsWith("f");
}

/**
 * Where the keyboard stops, in order.
 * @param {{piles: string[]}} view
 */
export function stopsOf({ piles }) {
  return [HOME, ...piles, "waste", "stock"];
}
