/** Cards being carried by a pointer. */

import { cardBox, dropPlace } from "../board/geometry.js";

/** @import { Picked, Point } from "../board/geometry.js" */

/**
 * @param {import("../game/page.js").Page} page
 * @param {import("./selection.js").Selection} selection
 * @param {Picked} pick
 * @param {Point} grip Where the pointer went down.
 * @returns {import("./gestures.js").Drag | null} Null if the engine has listed no play for these cards.
 */
export function startDrag({ board, state, actions }, { cardsOf, deselect, playOf }, pick, grip) {
  const { lightPlaces } = board.marks;
  const [shown, play] = [board.shown(), playOf(pick)];
  if (!shown || !play) return null;
  const { layout } = shown;
  const ids = cardsOf(pick).map(([id]) => id);
  const lead = cardBox(layout, /** @type {number} */ (ids[0]));
  let [dx, dy] = [0, 0];
  deselect();
  lightPlaces(play.to);

  function cancel() {
    lightPlaces([]);
    board.returnCards();
  }

  return {
    cancel,
    moveTo(point) {
      [dx, dy] = [point.x - grip.x, point.y - grip.y];
      ids.forEach((id, height) => {
        const { x, y } = cardBox(layout, id);
        board.motion.carryCard(id, x + dx, y + dy, height);
      });
    },
    async drop() {
      const to = dropPlace(layout, { ...lead, x: lead.x + dx, y: lead.y + dy }, pick.from, play.to);
      // The cards wait where they were let go, unless the engine will be a while.
      if (to === pick.from || state.engine !== "ready") cancel();
      if (to === pick.from) return;
      lightPlaces([]);
      if (!(await actions.moveCards(pick, to ?? "nowhere"))) board.returnCards();
    },
  };
}
