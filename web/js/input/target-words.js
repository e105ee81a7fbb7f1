/** A card's legal places, as the values of a message. */

import { isFoundation } from "../board/names.js";
import { anyOf } from "../text/format.js";

/** @param {string[]} places At least one. */
export function targetValues(places) {
  const piles = places.filter((place) => !isFoundation(place));
  const targets = piles.length === places.length ? "piles" : piles.length > 0 ? "both" : "home";
  return { targets, piles: anyOf(piles) };
}
