/** What the board points out: legal places, a hint, a card's kin, and taps that are waiting. */

import { html, svg } from "../widgets/dom.js";
import { arrow } from "./arrows.js";
import { topBox } from "./geometry.js";
import { position } from "./places.js";
import { planMarks } from "./plan-marks.js";

/** @import { Move, Step } from "../engine/protocol.js" */
/** @import { Shown } from "./geometry.js" */
/** @typedef {{id: number | null}} About An aim or a mistake, with the card that it is about. */

/**
 * @param {HTMLElement} board
 * @param {import("./cards.js").Cards} cards
 * @param {import("./places.js").Places} places
 * @param {() => Shown | null} onBoard
 */
export function createMarks(board, { cardElement }, { placeElement }, onBoard) {
  const arrows = svg("svg", { id: "arrows", "aria-hidden": "true" });
  const receipts = html("div", { id: "receipts", "aria-hidden": "true" });
  /** @type {{good?: Move | Step | null, bad?: Move | null, aim?: About | null, plan?: Step[]}} */
  let pointedOut = {};
  /** @type {string[]} */
  let tapped = [];
  board.append(arrows, receipts);

  /** @param {string[]} places */
  function lightPlaces(places) {
    clear("data-legal");
    const view = onBoard()?.view;
    for (const place of places) {
      const top = view?.places[place]?.at(-1);
      placeElement(place).toggleAttribute("data-legal", true);
      if (top) cardElement(top[0]).toggleAttribute("data-legal", true);
    }
  }

  /** @param {number[]} ids */
  function markSelected(ids) {
    clear("data-selected");
    for (const id of ids) cardElement(id).toggleAttribute("data-selected", true);
  }

  /** @param {typeof pointedOut} moves A move to make, with its aim and plan, and one not to. */
  function pointOut(moves) {
    pointedOut = moves;
    clear("data-hint");
    clear("data-hinted");
    clear("data-aim");
    const { good, aim } = moves;
    if (aim?.id != null) cardElement(aim.id).toggleAttribute("data-aim", true);
    if (good) {
      placeElement(good.from).dataset.hint = "from";
      if (good.from !== "stock") placeElement(good.to).dataset.hint = "to";
      const run = onBoard()?.view.places[good.from]?.slice("count" in good ? -good.count : -1);
      for (const [id] of run ?? []) cardElement(id).toggleAttribute("data-hinted", true);
    }
    drawArrows();
  }

  /** @param {{id: number, relation: string}[]} kin */
  function markKin(kin) {
    clear("data-kin");
    for (const { id, relation } of kin) cardElement(id).dataset.kin = relation;
  }

  /** @param {string[]} places Where the player has tapped while the engine starts, in order. */
  function markWaiting(places) {
    tapped = places;
    drawReceipts();
  }

  function redraw() {
    drawArrows();
    drawReceipts();
  }

  /** @param {string} attribute */
  function clear(attribute) {
    for (const element of board.querySelectorAll(`[${attribute}]`))
      element.removeAttribute(attribute);
  }

  function drawArrows() {
    const { good, bad, plan = [] } = pointedOut;
    const shown = onBoard();
    arrows.replaceChildren(
      ...arrow(shown, bad, "bad"),
      ...(plan.length > 0
        ? planMarks(shown, plan)
        : arrow(shown, good?.card ? good : null, "good")),
    );
  }

  /** Numbers each tap that is waiting for the engine, on the card that was tapped. */
  function drawReceipts() {
    const shown = onBoard();
    const places = tapped.filter((place) => shown?.view.places[place]);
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

  return { lightPlaces, markSelected, pointOut, markKin, markWaiting, redraw };
}
