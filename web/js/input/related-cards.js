/** Marks a card's related cards (its twin and its neighbours in suit), and says where they are. */

import { announce } from "../widgets/announcer.js";
import { byId, html } from "../widgets/dom.js";
import {
  bringToFront,
  isMessageAreaInUse,
  removeFromMessageArea,
} from "../widgets/message-area.js";
import { describeRelated, relatedCaption } from "./related-cards-text.js";

const HOVER_MS = 350;

/**
 * Creates the functions that show a card's related cards, on request or on hover.
 * @param {import("../game/page.js").Page} page
 */
export function createRelatedCards({ board, engine }) {
  /** @type {number | null} */
  let wantedId = null;
  /** @type {{id: number | null, timer: number}} */
  let hover = { id: null, timer: 0 };
  /** @type {HTMLElement | null} */
  let caption = null;

  /**
   * Marks and describes the related cards of a card.
   * @param {number | null} id Null clears the marks.
   * @param {boolean} [isRequested] False for a hover, which never replaces another message.
   */
  async function mark(id, isRequested = true) {
    wantedId = id;
    clear();
    const cardName = id !== null && board.cards.cardElement(id).dataset.card;
    if (!cardName) return;
    const {
      related,
      inStock = [],
      view,
    } = await engine.send("relatedCards", { id }, () => wantedId === id);
    if (!related || wantedId !== id) return;
    clear();
    const uncovered = related.filter((card) => !board.shown()?.layout.spots.get(card.id)?.buried);
    board.marks.markRelated(uncovered);
    if (isRequested) announce(describeRelated({ related, inStock }, view));
    else if (isMessageAreaInUse()) return;
    const attributes = { class: "message-box caption", "data-fit": 0, "aria-hidden": "true" };
    caption = html("div", attributes, relatedCaption({ related, inStock }, cardName));
    byId("message-area").append(caption);
    bringToFront(caption);
  }

  function clear() {
    board.marks.markRelated([]);
    removeFromMessageArea(caption);
    caption = null;
  }

  /** @param {number | null} id The card under the mouse. */
  function hoverOver(id) {
    if (id === hover.id) return;
    clearTimeout(hover.timer);
    mark(null);
    hover = { id, timer: id === null ? 0 : window.setTimeout(mark, HOVER_MS, id, false) };
  }

  return { mark, hoverOver };
}
