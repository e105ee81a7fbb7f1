/** Dragging cards with a pointer. */

import { cardBox, dropPlace } from "../board/geometry.js";

/** @import { Picked, Point } from "../board/geometry.js" */

/**
 * Starts dragging the picked cards, and highlights their legal targets.
 * @param {import("../game/page.js").Page} page
 * @param {import("./selection.js").Selection} selection
 * @param {Picked} pick
 * @param {Point} grip Where the pointer went down.
 * @returns {import("./gestures.js").Drag | null} Null if the engine has listed no play for these cards.
 */
export function startDrag({ board, state, actions }, { cardsOf, deselect, playOf }, pick, grip) {
  const { highlightTargets } = board.marks;
  const [shown, play] = [board.shown(), playOf(pick)];
  if (!shown || !play) return null;
  const { layout } = shown;
  const ids = cardsOf(pick).map(([id]) => id);
  const lead = cardBox(layout, /** @type {number} */ (ids[0]));
  let [dx, dy] = [0, 0];
  deselect();
  highlightTargets(play.to);

  function cancel() {
    highlightTargets([]);
    board.returnCards();
  }

  return {
    cancel,
    moveTo(point) {
      [dx, dy] = [point.x - grip.x, point.y - grip.y];
      ids.forEach((id, height) => {
        const { x, y } = cardBox(layout, id);
        board.motion.dragCard(id, x + dx, y + dy, height);
      });
    },
    async drop() {
      const to = dropPlace(layout, { ...lead, x: lead.x + dx, y: lead.y + dy }, pick.from, play.to);
      // The cards stay where they were dropped until the reply, unless the engine is still loading.
      if (to === pick.from || state.engine !== "ready") cancel();
      if (to === pick.from) return;
      highlightTargets([]);
      if (!(await actions.moveCards(pick, to ?? "nowhere"))) board.returnCards();
    },
  };
}
