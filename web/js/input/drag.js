/** Dragging cards with a pointer. */

import { cardBox, dropPlace } from "../board/geometry.js";

/** @import { Hit, Point } from "../board/geometry.js" */

/**
 * Starts dragging the picked cards, and highlights their legal targets.
 * @param {import("../game/page.js").Page} page
 * @param {import("./selection.js").Selection} selection
 * @param {Hit} pick
 * @param {Point} grip Where the pointer went down.
 * @returns {import("./gestures.js").Drag}
 */
export function startDrag({ board, state, actions }, selection, pick, grip) {
  const { cardsOf, playOf } = selection;
  const { highlightTargets } = board.marks;
  const [shown, play] = [board.shown(), playOf(pick)];
  const ids = cardsOf(pick).map(([id]) => id);
  // The card may have gone since it was pressed.
  if (!shown || ids[0] !== pick.id) return { moveTo() {}, cancel() {}, drop() {} };
  if (!play) return { moveTo() {}, cancel() {}, drop: () => selection.explainRefusal(pick) };
  const { layout } = shown;
  const lead = cardBox(layout, /** @type {number} */ (ids[0]));
  let [dx, dy] = [0, 0];
  highlightTargets(play.to);

  /** Any selection stays, since the drag may have been the wobble of a tap on its destination. */
  function cancel() {
    const held = selection.held();
    highlightTargets((held && playOf(held)?.to) ?? []);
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
      selection.deselect();
      const to = dropPlace(layout, { ...lead, x: lead.x + dx, y: lead.y + dy }, pick.from, play.to);
      // The cards stay where they were dropped until the reply, unless the engine is still loading.
      if (to === pick.from || state.engine !== "ready") cancel();
      if (to === pick.from) return;
      highlightTargets([]);
      if (!(await actions.moveCards(pick, to ?? "nowhere"))) board.returnCards();
    },
  };
}
