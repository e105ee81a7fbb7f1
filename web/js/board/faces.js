/** Card faces. */

import courts from "build:courts";
import { rankLetter, spokenCard } from "../text/translate.js";
import { html, svg } from "../widgets/dom.js";
import { SUIT_PATHS, suitIcon } from "../widgets/suits.js";

/** The pips of each rank: rows, from 0 to 1 down the card, for the sides and for the middle. */
const PIP_ROWS = /** @type {Record<string, [sides: number[], middle: number[]]>} */ ({
  2: [[], [0, 1]],
  3: [[], [0, 1 / 2, 1]],
  4: [[0, 1], []],
  5: [[0, 1], [1 / 2]],
  6: [[0, 1 / 2, 1], []],
  7: [[0, 1 / 2, 1], [1 / 4]],
  8: [
    [0, 1 / 2, 1],
    [1 / 4, 3 / 4],
  ],
  9: [[0, 1 / 3, 2 / 3, 1], [1 / 2]],
  T: [
    [0, 1 / 3, 2 / 3, 1],
    [1 / 6, 5 / 6],
  ],
});

/**
 * Returns a picture of a card for use outside the board, as in a dialog.
 * @param {string} name
 */
export function staticCard(name) {
  const attributes = { class: "static-card", role: "img", "aria-label": spokenCard(name) };
  return html("div", attributes, drawFace(name, false));
}

/**
 * Returns a card's face. A small face has one big pip, or only the head of a court figure.
 * @param {string} name
 * @param {boolean} large
 */
export function drawFace(name, large) {
  const [rank = "", suit = ""] = name;
  const figure = /** @type {Record<string, string | undefined>} */ (courts)[name];
  const picture = figure
    ? html("img", { class: "court", src: figure, alt: "", draggable: "false", decoding: "async" })
    : pips(large ? rank : "A", suit);
  return html(
    "div",
    {
      class: `face ${large ? "large" : "small"} suit-${suit}`,
      "aria-hidden": "true",
      translate: "no",
    },
    html("div", { class: "index" }, html("span", {}, rankLetter(rank)), suitIcon(suit)),
    picture,
  );
}

/**
 * Returns the SVG of a rank's pips. An Ace or a court card gets one large pip.
 * @param {string} rank
 * @param {string} suit
 */
export function pips(rank, suit) {
  /** @type {(x: number, y: number, size: number, turned?: boolean) => SVGElement} */
  const pip = (x, y, size, turned = false) => {
    const scale = size / 100;
    const transform = `translate(${x} ${y}) scale(${scale} ${turned ? -scale : scale}) translate(-50 -50)`;
    return svg("path", { d: SUIT_PATHS[suit], transform });
  };
  const [sides, middle] = PIP_ROWS[rank] ?? [[], []];
  /** @type {(x: number) => (row: number) => SVGElement} */
  const column = (x) => (row) => pip(x, 19 + row * 72, 20, row > 1 / 2);
  const marks = [...sides.map(column(26)), ...middle.map(column(50)), ...sides.map(column(74))];
  const shown = marks.length > 0 ? marks : [pip(50, 56, 60)];
  return svg("svg", { class: "pips", viewBox: "0 0 100 110" }, ...shown);
}
