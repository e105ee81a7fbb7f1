/** The card elements: one for each card, kept from move to move so that it can glide. */

import { placeValues } from "../text/engine-words.js";
import { t } from "../text/translate.js";
import { html, setAttribute } from "../widgets/dom.js";
import { drawFace } from "./faces.js";

/** @import { View } from "../engine/protocol.js" */
/** @typedef {ReturnType<typeof createCards>} Cards */

export function createCards() {
  const cardLayer = html("div", { id: "cards", role: "group", "aria-label": t("board.cards") });
  /** Faces already drawn, to be copied. @type {Map<string, HTMLElement>} */
  const faces = new Map();
  /** @type {Map<number, HTMLElement>} */
  const elements = new Map();
  /** The hooks that each card has, the face it should have, and the face it has. */
  const hooked = /** @type {Map<number, string>} */ (new Map());
  const wanted = /** @type {Map<number, {name?: string, large: boolean}>} */ (new Map());
  const worn = /** @type {Map<number, string>} */ (new Map());

  /**
   * A timer or a gesture may outlive its card, and then gets a stand-in that is not on the page.
   * @param {number} id
   */
  function cardElement(id) {
    return elements.get(id) ?? html("div", {});
  }

  /**
   * Gives each card its hooks at once. Its face and its position are left to catch up.
   * @param {View} view
   * @param {import("./layout.js").Layout} layout
   */
  function hookCards(view, layout) {
    for (const [id, element] of elements) {
      if (layout.spots.has(id)) continue;
      element.remove();
      for (const known of [elements, hooked, wanted, worn]) known.delete(id);
    }
    for (const [place, cards] of Object.entries(view.places)) {
      cards.forEach(([id, name], index) => {
        wanted.set(id, { name, large: layout.large });
        const isNamed = name !== undefined && !layout.spots.get(id)?.buried;
        const hooks = name ? `${name} ${place} ${index} ${isNamed}` : "";
        if (!elements.has(id))
          elements.set(id, cardLayer.appendChild(html("div", { class: "card" })));
        const element = cardElement(id);
        if (hooked.get(id) === hooks) return;
        hooked.set(id, hooks);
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
   * Draws a card's face or back. This is the dear part, so it waits until the card is seen.
   * @param {number} id
   * @returns {boolean} Whether the card has just been turned over.
   */
  function dressCard(id) {
    const { name, large = false } = wanted.get(id) ?? {};
    const [before, look] = [worn.get(id), name ? `${name} ${large}` : "back"];
    if (before === look) return false;
    cardElement(id).replaceChildren(name ? cardFace(name, large) : html("div", { class: "back" }));
    worn.set(id, look);
    return ((before ?? "back") === "back") !== (look === "back");
  }

  /**
   * For a card deep in the stock, where there is nothing of it to see.
   * @param {number} id
   */
  function undressCard(id) {
    if (worn.delete(id)) cardElement(id).replaceChildren();
  }

  /**
   * @param {string} name
   * @param {boolean} large
   */
  function cardFace(name, large) {
    const key = `${name}${large}`;
    const face = faces.get(key) ?? drawFace(name, large);
    faces.set(key, face);
    return face.cloneNode(true);
  }

  return { cardLayer, cardElement, hookCards, dressCard, undressCard };
}
