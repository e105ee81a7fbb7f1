/** Card faces. */

import courts from "build:courts";
import { rankLetter, spokenCard } from "../text/translate.js";
import { html, svg } from "../widgets/dom.js";
import { SUIT_PATHS, suitIcon } from "../widgets/suits.js";

/**
 * A traditional face is double-headed, with all its pips or a whole court figure. A small face has
 * one big pip, or the head of the figure. A large-print face has the biggest index and pip.
 * @typedef {"traditional" | "small" | "large-print"} FaceStyle
 */

/** The pips of each rank: rows, from 0 to 1 down the card, for the sides and for the middle. */
const PIP_ROWS = /** @type {Record<string, [sides: number[], middle: number[]]>} */ ({
  A: [[], [1 / 2]],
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

/** In hundredths of a card's width: the card, a pip, and where the pips' centres lie. */
const [WIDTH, HEIGHT] = [100, 140];
const PIP_SIZE = 20;
const OTHER_PIP_SIZES = /** @type {Record<string, number>} */ ({ A: 50, 9: 17, T: 17 });
const [SIDE_COLUMN, TOP_ROW] = [27, 41];

/**
 * Returns the style of face that suits a layout.
 * @param {Pick<import("./layout.js").Layout, "large" | "largePrint">} layout
 * @returns {FaceStyle}
 */
export function faceStyle({ large, largePrint }) {
  return largePrint ? "large-print" : large ? "traditional" : "small";
}

/**
 * Returns a picture of a card for use outside the board, as in a dialog.
 * @param {string} name
 */
export function staticCard(name) {
  const attributes = { class: "static-card", role: "img", "aria-label": spokenCard(name) };
  return html("div", attributes, drawFace(name, "small"));
}

/**
 * Returns a card's face.
 * @param {string} name
 * @param {FaceStyle} style
 */
export function drawFace(name, style) {
  const [rank = "", suit = ""] = name;
  const letter = rankLetter(rank);
  return html(
    "div",
    { class: `face ${style} suit-${suit}`, "aria-hidden": "true", translate: "no" },
    picture(name, style),
    html("div", { class: "index" }, html("span", {}, letter), suitIcon(suit)),
    style === "traditional" && html("div", { class: "lower-index" }, letter, suitIcon(suit)),
  );
}

/**
 * Returns what a face shows besides its indices.
 * @param {string} name
 * @param {FaceStyle} style
 */
function picture(name, style) {
  const [rank = "", suit = ""] = name;
  const src = style !== "large-print" && courts[name];
  if (src)
    return html("img", { class: "court", src, alt: "", draggable: "false", decoding: "async" });
  if (style === "traditional") return pips(rank, suit);
  return svg(
    "svg",
    { class: "pip", viewBox: "0 0 100 100" },
    svg("path", { d: `M0 0${SUIT_PATHS[suit]}` }),
  );
}

/**
 * Returns the SVG of a rank's pips, centred on a whole card. One path draws those that are upright,
 * and one those of the lower half, which are upside down.
 * @param {string} rank
 * @param {string} suit
 */
export function pips(rank, suit) {
  const [sides, middle] = PIP_ROWS[rank] ?? [[], []];
  // The SVG is measured in the units of a suit's path.
  const unit = 100 / (OTHER_PIP_SIZES[rank] ?? PIP_SIZE);
  const [width, height] = [WIDTH * unit, HEIGHT * unit];
  const places = [
    ...sides.flatMap((row) => [SIDE_COLUMN, WIDTH - SIDE_COLUMN].map((x) => ({ x, row }))),
    ...middle.map((row) => ({ x: WIDTH / 2, row })),
  ];
  /** @type {(x: number, row: number) => string} */
  const pip = (x, row) => {
    const y = TOP_ROW + row * (HEIGHT - 2 * TOP_ROW);
    return `M${Math.round(x * unit - 50)} ${Math.round(y * unit - 50)}${SUIT_PATHS[suit]}`;
  };
  const upright = places.map(({ x, row }) => (row <= 1 / 2 ? pip(x, row) : "")).join("");
  const turned = places.map(({ x, row }) => (row > 1 / 2 ? pip(x, 1 - row) : "")).join("");
  const transform = `rotate(180 ${width / 2} ${height / 2})`;
  const paths = [
    svg("path", { d: upright }),
    ...(turned ? [svg("path", { d: turned, transform })] : []),
  ];
  return svg("svg", { class: "pips", viewBox: `0 0 ${width} ${height}` }, ...paths);
}
