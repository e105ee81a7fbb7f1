/** The card elements: one for each card, kept from move to move so that it can glide. */

import { html, setAttribute } from "../dom.js";
import { text } from "../text/en.js";
import { cardFace } from "./faces.js";

export const cardLayer = html("div", {
  id: "cards",
  role: "group",
  "aria-label": text.board.cards,
});

/** @type {Map<number, HTMLElement>} */
const elements = new Map();
/** What each element was last drawn as. @type {WeakMap<HTMLElement, string>} */
const drawnAs = new WeakMap();

/** @param {number} id */
export function cardElement(id) {
  let element = elements.get(id);
  if (!element) {
    element = cardLayer.appendChild(html("div", { class: "card" }));
    elements.set(id, element);
  }
  return element;
}

/**
 * Gives each card its face and its hooks at once. Only its position is left to catch up.
 * @param {import("../types.js").View} view
 * @param {import("./layout.js").Layout} layout
 * @returns {Set<number>} The cards that have just been turned over.
 */
export function drawCards(view, layout) {
  for (const [id, element] of elements) {
    if (layout.spots.has(id)) continue;
    element.remove();
    elements.delete(id);
  }
  /** @type {Set<number>} */
  const turned = new Set();
  for (const [place, cards] of Object.entries(view.places)) {
    cards.forEach(([id, name], index) => {
      const element = cardElement(id);
      const look = name ? `${name} ${layout.large}` : "back";
      if (drawnAs.get(element) !== look) {
        if (drawnAs.has(element) && element.dataset.card !== name) turned.add(id);
        element.replaceChildren(
          name ? cardFace(name, layout.large) : html("div", { class: "back" }),
        );
        drawnAs.set(element, look);
      }
      const isNamed = name !== undefined && !layout.spots.get(id)?.buried;
      setAttribute(element, "data-card", name ?? null);
      setAttribute(element, "data-at", name ? place : null);
      setAttribute(element, "data-index", name ? String(index) : null);
      setAttribute(element, "role", isNamed ? "img" : null);
      setAttribute(element, "aria-label", isNamed ? text.board.cardAt(name, place) : null);
    });
  }
  return turned;
}
