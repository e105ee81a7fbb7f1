// Draws the table as SVG, with the page's own layout, pips and icons, imitating its styles.
import { importFromPage, installFakeDom } from "./fake-dom.js";

/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {{places: Record<string, [id: number, card?: string][]>}} View */

export const COLOUR = {
  felt: "#257554",
  title: "#1f6146",
  surface: "#f7f3e8",
  paper: "#fffefa",
  black: "#16181d",
  red: "#c4152b",
  gold: "#ffd35c",
};

const page = await importFromPage("./builder/node/page-exports.js", {});
installFakeDom("en", "en", "");

/** @type {(content: string | number, x: number, y: number, size: number, extra?: string) => string} */
export function text(content, x, y, size, extra = "") {
  const font = `font-family="Barlow Condensed" font-weight="600" font-size="${size}"`;
  return `<text x="${x}" y="${y}" ${font} ${extra}>${content}</text>`;
}

/** @type {(box: Box, radius: number, paint: string) => string} */
export function rect({ x, y, width, height }, radius, paint) {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" ${paint}/>`;
}

/** @type {(name: string, x: number, y: number, colour: string) => string} */
export function icon(name, x, y, colour) {
  const line = `stroke="${colour}" stroke-width="1.8" stroke-linecap="round" stroke-linejoin="round"`;
  return `<g transform="translate(${x - 12} ${y - 12})" fill="none" ${line}>${page.icon(name).children[0]}</g>`;
}

/** @type {(suit: string, x: number, y: number, size: number) => string} */
function suitSymbol(suit, x, y, size) {
  return `<path d="${page.SUIT_PATHS[suit]}" transform="translate(${x} ${y}) scale(${size / 100})"/>`;
}

/** @param {string} card */
function partsOf([rank, suit]) {
  const ink = `fill="${"HD".includes(suit) ? COLOUR.red : COLOUR.black}"`;
  return { rank, suit, ink, letter: rank === "T" ? "10" : rank };
}

/** @type {(box: Box, radius: number) => string} */
function blankCard(box, radius) {
  return rect(box, radius, `fill="${COLOUR.paper}" stroke="#0007" stroke-width="${radius / 8}"`);
}

/**
 * A card 100 wide, at the origin.
 * @param {string} card
 * @param {{height: number, large: boolean, courts: Record<string, string>}} look
 */
export function face(card, { height, large, courts }) {
  const { rank, suit, ink, letter } = partsOf(card);
  const [size, left, top] = large ? [30, 6, 4.8] : [46, 6.4, 5.5];
  const letters = letter === "10" ? 0.72 : 0.46;
  const index =
    text(letter, left, top + 0.7 * size, size) +
    suitSymbol(suit, left + (letters + 0.07) * size, top, 0.72 * size);
  const lowerIndex = `<g transform="translate(100 ${height}) rotate(180) scale(0.67)">${index}</g>`;
  const figure = courts[card];
  const picture = figure ? court(figure, large, height) : pips(rank, suit, large);
  const marks = index + picture + (large ? lowerIndex : "");
  return `${blankCard({ x: 0, y: 0, width: 100, height }, 8.5)}<g ${ink}>${marks}</g>`;
}

/** @type {(figure: string, large: boolean, height: number) => string} */
function court(figure, large, height) {
  const frame = { x: 16, y: 32, width: 68, height: 87 };
  if (large) return placed(figure, frame) + rect(frame, 2, 'fill="none" stroke="#b9a36b"');
  const head = figure.replace('AspectRatio="none"', 'AspectRatio="xMidYMin slice"');
  return placed(head, { x: 6, y: 56, width: 88, height: height - 60 });
}

/** @type {(rank: string, suit: string, large: boolean) => string} */
function pips(rank, suit, large) {
  if (!large) return suitSymbol(suit, 19, 57, 62);
  return placed(String(page.pips(rank, suit)), { x: 0, y: 0, width: 100, height: 140 });
}

/** @type {(drawing: string, box: Box) => string} */
function placed(drawing, { x, y, width, height }) {
  const box = `x="${x}" y="${y}" width="${width}" height="${height}"`;
  return drawing.replace(
    /<svg [^>]*/,
    (tag) => `${tag.replace(/ (width|height)="\d+"/g, "")} ${box}`,
  );
}

/** @type {(height: number, count: number) => string} */
function stock(height, count) {
  const inner = { x: 5.5, y: 5.5, width: 89, height: height - 11 };
  const lattice = `<pattern id="lattice" width="16" height="16" patternUnits="userSpaceOnUse"
    patternTransform="rotate(45)"><path d="M0 0h16v16H0z" fill="#9c2333"/>
    <path d="M0 1.5h16M1.5 0v16" stroke="#fff4" stroke-width="3"/></pattern>`;
  return (
    lattice +
    blankCard({ x: 0, y: 0, width: 100, height }, 8.5) +
    rect(inner, 4.5, 'fill="url(#lattice)"') +
    rect({ x: 24, y: height / 2 - 20, width: 52, height: 40 }, 20, 'fill="#14161c"') +
    text(count, 50, height / 2 + 10.5, 30, 'fill="#fff" text-anchor="middle"')
  );
}

/** @type {(card: string, box: Box) => string} */
function sliver(card, box) {
  const { suit, ink, letter } = partsOf(card);
  const { x, y, width } = box;
  const marks =
    text(letter, x + width / 2, y + 0.94 * width, 1.1 * width, 'text-anchor="middle"') +
    suitSymbol(suit, x + 0.12 * width, y + 1.03 * width, 0.76 * width);
  return `${blankCard(box, 0.2 * width)}<g ${ink}>${marks}</g>`;
}

/**
 * @param {View} view
 * @param {Box & {upright: boolean}} frame
 * @param {Record<string, string>} courts Each figure's SVG.
 */
export function table(view, frame, courts) {
  const layout = page.layOut({ ...frame, leftHanded: false, spread: true }, view);
  const { cardWidth, cardHeight, large, tray } = layout;
  const [height, radius] = [(100 * cardHeight) / cardWidth, 0.085 * cardWidth];
  const left = view.places.stock.length;
  const outlines = Object.values(layout.bases).map((base) =>
    rect(base, radius, 'fill="#0002" stroke="#fff3" stroke-width="1.5"'),
  );
  const cards = Object.values(view.places).flatMap((place) =>
    place.map(([id, card]) => {
      const spot = layout.spots.get(id);
      if (spot.buried) return "";
      if (card && spot.sliver) return sliver(card, spot.sliver);
      const drawn = card ? face(card, { height, large, courts }) : stock(height, left);
      const scale = (spot.scale * cardWidth) / 100;
      return `<g transform="translate(${spot.x} ${spot.y}) scale(${scale})">${drawn}</g>`;
    }),
  );
  const parts = [rect(tray, tray.x && radius + 3, 'fill="#0003"'), ...outlines, ...cards];
  return `<g transform="translate(${frame.x} ${frame.y})">${parts.join("")}</g>`;
}
