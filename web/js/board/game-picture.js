/** A small picture of a game's opening position, for choosing a game and for the rules. */

import { svg } from "../widgets/dom.js";

/**
 * What each picture shows. The page plays by the view and never by this table, which
 * tests/page/test_games.py compares with the rules.
 */
export const OPENINGS = /** @type {const} */ ({
  "two-deck": { piles: 13, depth: 3, foundations: 8, hasAces: true, hasWaste: true },
  "one-deck": { piles: 13, depth: 3, foundations: 4, hasAces: true, hasWaste: true },
  limited: { piles: 12, depth: 3, foundations: 8, hasAces: false, hasWaste: true },
  "forty-thieves": { piles: 10, depth: 4, foundations: 8, hasAces: false, hasWaste: true },
  "fortunes-favor": { piles: 12, depth: 1, foundations: 4, hasAces: true, hasWaste: true },
  blockade: { piles: 12, depth: 1, foundations: 8, hasAces: false, hasWaste: false },
  josephine: { piles: 10, depth: 4, foundations: 8, hasAces: false, hasWaste: true },
});

const [WIDTH, HEIGHT] = [88, 80];
const [CARD_WIDTH, CARD_HEIGHT] = [9, 12];
const PITCH = 10.5;
const STRIP = 3.5;
/** The tops of the foundations and of the two rows of piles. */
const [FOUNDATIONS_TOP, ...ROW_TOPS] = [5, 23, 51];

/**
 * Returns a decorative SVG of a game as it is dealt, arranged roughly as on a phone.
 * @param {keyof typeof OPENINGS} variant
 */
export function gamePicture(variant) {
  const { piles, depth, foundations, hasAces, hasWaste } = OPENINGS[variant];
  const perRow = Math.ceil(piles / 2);
  const foundationCards = times(foundations, (index) => {
    const [column, y] = hasWaste
      ? [index + (8 - foundations) / 2, FOUNDATIONS_TOP]
      : [6 + (index % 2), FOUNDATIONS_TOP + Math.floor(index / 2) * 14];
    return card(column, y, hasAces ? "up" : "none");
  });
  const pileCards = times(piles * depth, (index) => {
    const [pile, height] = [index % piles, Math.floor(index / piles)];
    const top = (ROW_TOPS[Math.floor(pile / perRow)] ?? 0) - (hasWaste ? 0 : 18);
    return card((pile % perRow) * (hasWaste ? 1 : 0.97), top + height * STRIP, "up");
  });
  return svg(
    "svg",
    { class: "game-picture", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" },
    ...foundationCards,
    ...pileCards,
    hasWaste && card(7, 49, "none"),
    card(7, 63, "down"),
  );
}

/**
 * @param {number} column
 * @param {number} y
 * @param {"up" | "down" | "none"} side The side that shows, or none for an empty place.
 */
function card(column, y, side) {
  const box = { x: 2.75 + column * PITCH, y, width: CARD_WIDTH, height: CARD_HEIGHT };
  return svg("rect", { ...box, rx: 1, class: side });
}

/** @type {(length: number, make: (index: number) => SVGElement) => SVGElement[]} */
function times(length, make) {
  return Array.from({ length }, (_, index) => make(index));
}
