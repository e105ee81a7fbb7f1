/** Marks a card's twin and its neighbours in suit, among the cards on show. */

const HOVER_MS = 350;

/** @param {import("../game/page.js").Page} page */
export function createKin({ board, engine }) {
  /** @type {number | null} */
  let wanted = null;
  /** @type {{id: number | null, timer: number}} */
  let hover = { id: null, timer: 0 };

  /**
   * @param {number | null} id Null clears the marks.
   * @returns The cards marked, or null if another card is wanted by the time the engine answers.
   */
  async function mark(id) {
    wanted = id;
    board.marks.markKin([]);
    if (id === null || !board.cards.cardElement(id).dataset.card) return null;
    const { kin } = await engine.send("kin", { id }, () => wanted === id);
    if (!kin || wanted !== id) return null;
    const onShow = kin.filter((card) => !board.shown()?.layout.spots.get(card.id)?.buried);
    board.marks.markKin(onShow);
    return onShow;
  }

  /** @param {number | null} id The card under the mouse. */
  function hoverOver(id) {
    if (id === hover.id) return;
    clearTimeout(hover.timer);
    mark(null);
    hover = { id, timer: id === null ? 0 : window.setTimeout(mark, HOVER_MS, id) };
  }

  return { mark, hoverOver };
}
