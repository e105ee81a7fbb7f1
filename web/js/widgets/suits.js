/** The suit symbols, as SVG paths, since some systems would show the characters as emoji. */

import { svg } from "./dom.js";

/**
 * Each in a box of 100 by 100. Every command is relative, so one path can repeat a symbol anywhere.
 * @type {Record<string, string>}
 */
export const SUIT_PATHS = {
  C: "m50 1a23 23 0 0 0-18.5 36.7 23 23 0 1 0 14 31.3c-.5 14-4.5 23-14.5 30h38c-10-7-14-16-14.5-30a23 23 0 1 0 14-31.3 23 23 0 0 0-18.5-36.7z",
  D: "m50 0q18 28 41 50-23 22-41 50-18-28-41-50 23-22 41-50z",
  H: "m50 98c-10-20-48-42-48-69 0-16 11-25 24-25 12 0 21 8 24 20 3-12 12-20 24-20 13 0 24 9 24 25 0 27-38 49-48 69z",
  S: "m50 0c-10 20-45 38-45 61 0 13 9 21 21 21 8 0 16-4 20-11-1 13-5 21-15 28h38c-10-7-14-15-15-28 4 7 12 11 20 11 12 0 21-8 21-21 0-23-35-41-45-61z",
};

/**
 * Returns a suit's SVG icon.
 * @param {string} suit
 */
export function suitIcon(suit) {
  const attributes = { class: `suit suit-${suit}`, viewBox: "0 0 100 100", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: SUIT_PATHS[suit] }));
}
