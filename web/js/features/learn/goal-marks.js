/** Marks the cards that a goal is about, and those that a hint draws the eye to. */

/** @import { View } from "../../engine/protocol.js" */

/** @param {import("../../game/page.js").Page["board"]} board */
export function createGoalMarks(board) {
  /**
   * @param {"goal" | "clue"} kind
   * @param {number[]} ids
   */
  function mark(kind, ids) {
    const name = `data-${kind}`;
    for (const card of board.element.querySelectorAll(`[${name}]`)) card.removeAttribute(name);
    for (const id of ids) board.cards.cardElement(id).toggleAttribute(name, true);
  }

  return { mark, markGoal: (/** @type {View} */ view) => mark("goal", goalCards(view)) };
}

/** @param {View} view */
function goalCards({ exercise, places, piles }) {
  if (!exercise || exercise.stars) return [];
  const { kind, count, card } = exercise.goal;
  const waste = places.waste ?? [];
  const inSight = [...waste, ...piles.flatMap((pile) => places[pile] ?? [])];
  const named = exercise.lesson ? Object.values(exercise.lesson.cards) : [card];
  const cards =
    kind === "waste" ? waste.slice(count) : inSight.filter(([, name = ""]) => named.includes(name));
  // A lesson's card that is out of sight is the next in the stock.
  const marked = exercise.lesson && !cards.length ? (places.stock ?? []).slice(-1) : cards;
  return marked.map(([id]) => id);
}
