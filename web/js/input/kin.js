/** Marks a card's twin and its neighbours in suit, and says which are in the stock or the waste. */

import { announce } from "../widgets/announcer.js";
import { bringToFront, isDockInUse, removeFromDock } from "../widgets/dock.js";
import { byId, html } from "../widgets/dom.js";
import { describeKin, kinCaption } from "./kin-words.js";

const HOVER_MS = 350;

/** @param {import("../game/page.js").Page} page */
export function createKin({ board, engine }) {
  /** @type {number | null} */
  let wanted = null;
  /** @type {{id: number | null, timer: number}} */
  let hover = { id: null, timer: 0 };
  /** @type {HTMLElement | null} */
  let caption = null;

  /**
   * @param {number | null} id Null clears the marks.
   * @param {boolean} [isAsked] A pointer that merely rests on a card interrupts no other words.
   */
  async function mark(id, isAsked = true) {
    wanted = id;
    clear();
    const own = id !== null && board.cards.cardElement(id).dataset.card;
    if (!own) return;
    const { kin, inStock = [], view } = await engine.send("kin", { id }, () => wanted === id);
    if (!kin || wanted !== id) return;
    clear();
    const onShow = kin.filter((card) => !board.shown()?.layout.spots.get(card.id)?.buried);
    board.marks.markKin(onShow);
    if (isAsked) announce(describeKin({ kin, inStock }, view));
    else if (isDockInUse()) return;
    const attributes = { class: "words caption", "data-fit": 0, "aria-hidden": "true" };
    caption = html("div", attributes, kinCaption({ kin, inStock }, own));
    byId("dock").append(caption);
    bringToFront(caption);
  }

  function clear() {
    board.marks.markKin([]);
    removeFromDock(caption);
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
