/** The card elements. Each card keeps one element from move to move, so that it can glide. */

import { placeValues } from "../text/engine-text.js";
import { t } from "../text/translate.js";
import { html, setAttribute } from "../widgets/dom.js";
import { drawFace, faceStyle } from "./faces.js";

/** @import { View } from "../engine/protocol.js" */
/** @import { FaceStyle } from "./faces.js" */
/** @typedef {ReturnType<typeof createCards>} Cards */

/** Creates the layer of card elements, and the functions that keep them up to date. */
export function createCards() {
  const cardLayer = html("div", { id: "cards", role: "group", "aria-label": t("board.cards") });
  /**
   * A cache of drawn faces, which are cloned for each use.
   * @type {Map<string, HTMLElement>}
   */
  const faces = new Map();
  /** @type {Map<number, HTMLElement>} */
  const elements = new Map();
  /** By card id: the attributes last written, the face it should show, and the face it shows. */
  const attributeKeys = /** @type {Map<number, string>} */ (new Map());
  const wantedFaces = /** @type {Map<number, {name?: string, style: FaceStyle}>} */ (new Map());
  const renderedFaces = /** @type {Map<number, string>} */ (new Map());

  /**
   * Returns a card's element. A timer or a gesture may outlive its card, and then gets a detached
   * placeholder.
   * @param {number} id
   */
  function cardElement(id) {
    return elements.get(id) ?? html("div", {});
  }

  /**
   * Adds and removes card elements to match the view, and sets their `data-` and ARIA attributes at
   * once. Faces and positions are updated later, by motion.js.
   * @param {View} view
   * @param {import("./layout.js").Layout} layout
   */
  function syncCards(view, layout) {
    for (const [id, element] of elements) {
      if (layout.spots.has(id)) continue;
      element.remove();
      for (const map of [elements, attributeKeys, wantedFaces, renderedFaces]) map.delete(id);
    }
    for (const [place, cards] of Object.entries(view.places)) {
      cards.forEach(([id, name], index) => {
        wantedFaces.set(id, { name, style: faceStyle(layout) });
        const isNamed = name !== undefined && !layout.spots.get(id)?.buried;
        const attributeKey = name ? `${name} ${place} ${index} ${isNamed}` : "";
        if (!elements.has(id))
          elements.set(id, cardLayer.appendChild(html("div", { class: "card" })));
        const element = cardElement(id);
        if (attributeKeys.get(id) === attributeKey) return;
        attributeKeys.set(id, attributeKey);
        setAttribute(element, "data-card", name ?? null);
        setAttribute(element, "data-at", name ? place : null);
        setAttribute(element, "data-index", name ? String(index) : null);
        setAttribute(element, "role", isNamed ? "img" : null);
        setAttribute(
          element,
          "aria-label",
          isNamed ? t("board.cardAt", { card: name, ...placeValues(place) }) : null,
        );
      });
    }
  }

  /**
   * Draws a card's face or back. This is expensive, so it is put off until the card is visible.
   * @param {number} id
   * @returns {boolean} Whether the card has just been turned over.
   */
  function renderCard(id) {
    const { name, style = "small" } = wantedFaces.get(id) ?? {};
    const [before, look] = [renderedFaces.get(id), name ? `${name} ${style}` : "back"];
    if (before === look) return false;
    cardElement(id).replaceChildren(name ? cardFace(name, style) : html("div", { class: "back" }));
    renderedFaces.set(id, look);
    return ((before ?? "back") === "back") !== (look === "back");
  }

  /**
   * Removes a card's face or back, for a card hidden deep in the stock.
   * @param {number} id
   */
  function clearCard(id) {
    if (renderedFaces.delete(id)) cardElement(id).replaceChildren();
  }

  /**
   * @param {string} name
   * @param {FaceStyle} style
   */
  function cardFace(name, style) {
    const key = `${name} ${style}`;
    const face = faces.get(key) ?? drawFace(name, style);
    faces.set(key, face);
    return face.cloneNode(true);
  }

  return { cardLayer, cardElement, syncCards, renderCard, clearCard };
}
