/** What the board points out: legal places, a hint, a card's kin, and taps that are waiting. */

import { html, svg } from "../dom.js";
import { heldRequests, queueChanged } from "../game/engine.js";
import { viewChanged } from "../game/state.js";
import { board, laidOut, onBoard } from "./board.js";
import { cardElement } from "./cards.js";
import { topBox } from "./geometry.js";
import { placeElement, position } from "./places.js";

/** @typedef {import("../types.js").Move} Move */

const RANKS = "A23456789TJQK";

const arrows = svg("svg", { id: "arrows", "aria-hidden": "true" });
const receipts = html("div", { id: "receipts", "aria-hidden": "true" });
/** @type {{good?: Move | null, bad?: Move | null}} */
let pointedOut = {};

export function setUpMarks() {
  board.append(arrows, receipts);
  viewChanged.on((_, { moved }) => {
    if (!moved) return;
    pointOut({});
    markKin(null);
  });
  laidOut.on(() => {
    drawArrows();
    drawReceipts();
  });
  queueChanged.on(drawReceipts);
}

/** @param {string[]} places */
export function lightPlaces(places) {
  clear("data-legal");
  const view = onBoard()?.view;
  for (const place of places) {
    const top = view?.places[place]?.at(-1);
    placeElement(place).toggleAttribute("data-legal", true);
    if (top) cardElement(top[0]).toggleAttribute("data-legal", true);
  }
}

/** @param {number[]} ids */
export function markSelected(ids) {
  clear("data-selected");
  for (const id of ids) cardElement(id).toggleAttribute("data-selected", true);
}

/** @param {typeof pointedOut} moves A move to make, and one not to. */
export function pointOut(moves) {
  pointedOut = moves;
  clear("data-hint");
  clear("data-hinted");
  const { good } = moves;
  if (good) {
    placeElement(good.from).dataset.hint = "from";
    if (good.from !== "stock") placeElement(good.to).dataset.hint = "to";
    cardElement(good.id).toggleAttribute("data-hinted", true);
  }
  drawArrows();
}

/**
 * Marks a card's twin, and its neighbours in suit, among the cards on show.
 * @param {number | null} id
 * @returns {{name: string, place: string}[]} The cards marked.
 */
export function markKin(id) {
  clear("data-kin");
  const shown = onBoard();
  const own = id === null ? undefined : cardElement(id).dataset.card;
  if (!shown || !own) return [];
  const marked = [];
  for (const [place, cards] of Object.entries(shown.view.places)) {
    for (const [other, name] of cards) {
      if (!name || name[1] !== own[1] || other === id) continue;
      const apart = Math.abs(RANKS.indexOf(name.charAt(0)) - RANKS.indexOf(own.charAt(0)));
      if (apart > 1 || shown.layout.spots.get(other)?.buried) continue;
      cardElement(other).dataset.kin = apart === 0 ? "twin" : "neighbour";
      marked.push({ name, place });
    }
  }
  return marked;
}

/** @param {string} attribute */
function clear(attribute) {
  for (const element of board.querySelectorAll(`[${attribute}]`))
    element.removeAttribute(attribute);
}

function drawArrows() {
  const { good, bad } = pointedOut;
  arrows.replaceChildren(...arrow(bad, "bad"), ...arrow(good?.card ? good : null, "good"));
}

/**
 * @param {Move | null | undefined} move
 * @param {string} kind
 */
function arrow(move, kind) {
  const shown = onBoard();
  if (!move || !shown?.view.places[move.to]) return [];
  /** @type {(place: string) => [number, number]} */
  const centre = (place) => {
    const box = topBox(shown.layout, shown.view, place);
    return [box.x + box.width / 2, box.y + box.height * 0.62];
  };
  const [[x1, y1], [x2, y2]] = [centre(move.from), centre(move.to)];
  // The curve bows downwards, or inwards, where it is least likely to leave the board.
  const length = Math.hypot(x2 - x1, y2 - y1);
  const bow = (Math.min(40, length / 4) / length) * (x2 >= x1 ? 1 : -1);
  const [cx, cy] = [(x1 + x2) / 2 - (y2 - y1) * bow, (y1 + y2) / 2 + (x2 - x1) * bow];
  const angle = Math.atan2(y2 - cy, x2 - cx);
  const size = Math.min(18, shown.layout.cardWidth / 4.5);
  /** @type {(turn: number) => string} */
  const barb = (turn) =>
    `${x2 - size * Math.cos(angle + turn)} ${y2 - size * Math.sin(angle + turn)}`;
  const d = `M${x1} ${y1}Q${cx} ${cy} ${x2} ${y2}M${barb(0.55)}L${x2} ${y2}L${barb(-0.55)}`;
  return [svg("path", { d, class: "edge" }), svg("path", { d, class: kind })];
}

/** Numbers each tap that is waiting for the engine, on the card that was tapped. */
function drawReceipts() {
  const shown = onBoard();
  const places = heldRequests()
    .map((request) => (request.do === "draw" ? "stock" : String(request.from)))
    .filter((place) => shown?.view.places[place]);
  if (!shown || places.length + receipts.childElementCount === 0) return;
  const badges = [...new Set(places)].map((place) => {
    const turns = places.flatMap((other, index) => (other === place ? [index + 1] : []));
    const badge = html(
      "div",
      { class: "receipt" },
      html("span", { class: "receipt-turns" }, turns.slice(-3).join(" ")),
    );
    position(badge, topBox(shown.layout, shown.view, place));
    return badge;
  });
  receipts.replaceChildren(...badges);
}
