/** The names of places: the keys of `view.places`, which are also the `data-pile` values. */

/** All the foundations as one place. A card sent here goes to the foundation that takes it. */
export const HOME = "f";

/**
 * Returns whether a place is one foundation, or `HOME`.
 * @param {string} place
 */
export function isFoundation(place) {
  return place.startsWith("f");
}

/**
 * Returns the places that can take keyboard focus, called stops, in order.
 * @param {{piles: string[], places: object}} view
 */
export function keyboardStops({ piles, places }) {
  return [HOME, ...piles, ...["waste", "stock"].filter((place) => place in places)];
}
