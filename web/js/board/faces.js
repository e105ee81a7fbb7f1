/** Card faces. Suits are paths of our own, so they look the same on every device. */

import courts from "build:courts";
import { html, svg } from "../dom.js";
import { text } from "../text/en.js";

/** Each in a box of 100 by 100. @type {Record<string, string>} */
const SUIT_PATHS = {
  C: "M50 1a23 23 0 0 0-18.5 36.7A23 23 0 1 0 45.5 69C45 83 41 92 31 99h38C59 92 55 83 54.5 69a23 23 0 1 0 14-31.3A23 23 0 0 0 50 1z",
  D: "M50 0Q68 28 91 50 68 72 50 100 32 72 9 50 32 28 50 0z",
  H: "M50 98C40 78 2 56 2 29 2 13 13 4 26 4c12 0 21 8 24 20C53 12 62 4 74 4c13 0 24 9 24 25 0 27-38 49-48 69z",
  S: "M50 0C40 20 5 38 5 61c0 13 9 21 21 21 8 0 16-4 20-11-1 13-5 21-15 28h38C59 92 55 84 54 71c4 7 12 11 20 11 12 0 21-8 21-21C95 38 60 20 50 0z",
};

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

/** @type {Map<string, HTMLElement>} */
const made = new Map();

/** @param {string} suit */
export function suitIcon(suit) {
  const attributes = { class: `suit suit-${suit}`, viewBox: "0 0 100 100", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: SUIT_PATHS[suit] }));
}

/**
 * @param {string} name
 * @param {boolean} large
 */
export function cardFace(name, large) {
  const key = `${name}${large}`;
  const face = made.get(key) ?? drawFace(name, large);
  made.set(key, face);
  return /** @type {HTMLElement} */ (face.cloneNode(true));
}

/**
 * A card outside the board, for a dialog.
 * @param {string} name
 */
export function stillCard(name) {
  const attributes = { class: "still-card", role: "img", "aria-label": text.spokenCard(name) };
  return html("div", attributes, cardFace(name, false));
}

/**
 * @param {string} name
 * @param {boolean} large
 */
function drawFace(name, large) {
  const [rank = "", suit = ""] = name;
  const figure = /** @type {Record<string, string | undefined>} */ (courts)[name];
  const picture = figure
    ? html("img", { class: "court", src: figure, alt: "", draggable: "false", decoding: "async" })
    : pips(large ? rank : "A", suit);
  return html(
    "div",
    { class: `face ${large ? "large" : "small"} suit-${suit}`, "aria-hidden": "true" },
    html("div", { class: "index" }, html("span", {}, text.rank(rank)), suitIcon(suit)),
    picture,
  );
}

/**
 * @param {string} rank
 * @param {string} suit
 */
function pips(rank, suit) {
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
