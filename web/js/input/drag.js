/** Cards being carried by a pointer. */

import { onBoard, returnCards } from "../board/board.js";
import { cardBox, dropPlace } from "../board/geometry.js";
import { lightPlaces } from "../board/marks.js";
import { carryCard } from "../board/motion.js";
import { state } from "../game/state.js";
import { moveCards } from "../ui/actions.js";
import { cardsOf, deselect, playOf } from "./selection.js";

/** @typedef {import("../board/geometry.js").Point} Point */
/** @typedef {{moveTo(point: Point): void, drop(): void, cancel(): void}} Drag */

/**
 * @param {import("../types.js").Pick} pick
 * @param {Point} grip Where the pointer went down.
 * @returns {Drag | null} Null if the engine has listed no play for these cards.
 */
export function startDrag(pick, grip) {
  const [shown, play] = [onBoard(), playOf(pick)];
  if (!shown || !play) return null;
  const { layout } = shown;
  const ids = cardsOf(pick).map(([id]) => id);
  const lead = cardBox(layout, /** @type {number} */ (ids[0]));
  let [dx, dy] = [0, 0];
  deselect();
  lightPlaces(play.to);

  function cancel() {
    lightPlaces([]);
    returnCards();
  }

  return {
    cancel,
    moveTo(point) {
      [dx, dy] = [point.x - grip.x, point.y - grip.y];
      ids.forEach((id, height) => {
        const { x, y } = cardBox(layout, id);
        carryCard(id, x + dx, y + dy, height);
      });
    },
    async drop() {
      const to = dropPlace(layout, { ...lead, x: lead.x + dx, y: lead.y + dy }, pick.from, play.to);
      // The cards wait where they were let go, unless the engine will be a while.
      if (to === pick.from || state.engine !== "ready") cancel();
      if (to === pick.from) return;
      lightPlaces([]);
      if (!(await moveCards(pick, to ?? "nowhere"))) returnCards();
    },
  };
}
