/** The suit symbols, as SVG paths, since some systems would show the characters as emoji. */

import { svg } from "./dom.js";

/** Each in a box of 100 by 100. @type {Record<string, string>} */
export const SUIT_PATHS = {
  C: "M50 1a23 23 0 0 0-18.5 36.7A23 23 0 1 0 45.5 69C45 83 41 92 31 99h38C59 92 55 83 54.5 69a23 23 0 1 0 14-31.3A23 23 0 0 0 50 1z",
  D: "M50 0Q68 28 91 50 68 72 50 100 32 72 9 50 32 28 50 0z",
  H: "M50 98C40 78 2 56 2 29 2 13 13 4 26 4c12 0 21 8 24 20C53 12 62 4 74 4c13 0 24 9 24 25 0 27-38 49-48 69z",
  S: "M50 0C40 20 5 38 5 61c0 13 9 21 21 21 8 0 16-4 20-11-1 13-5 21-15 28h38C59 92 55 84 54 71c4 7 12 11 20 11 12 0 21-8 21-21C95 38 60 20 50 0z",
};

/**
 * Returns a suit's SVG icon.
 * @param {string} suit
 */
export function suitIcon(suit) {
  const attributes = { class: `suit suit-${suit}`, viewBox: "0 0 100 100", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: SUIT_PATHS[suit] }));
}
