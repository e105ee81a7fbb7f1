/** The places, by their `data-pile` names. */

export const PILES = Array.from({ length: 13 }, (_, index) => String(index + 1));
/** How many piles are in the upper row when there are two. */
export const FIRST_ROW = 7;

/** @param {Record<string, unknown>} places */
export function foundationsOf(places) {
  return Object.keys(places).filter(isFoundation);
}

/** @param {string} place */
export function isFoundation(place) {
  return place.startsWith("f");
}
