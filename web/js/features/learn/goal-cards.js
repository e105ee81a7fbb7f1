/** @import { View } from "../../engine/protocol.js" */

/**
 * Returns the ids of the cards that the goal is about, or none once it is reached.
 * @param {View} view
 */
export function goalCards({ exercise, places, piles }) {
  if (!exercise || exercise.stars) return [];
  const { kind, count, card } = exercise.goal;
  const waste = places.waste ?? [];
  const inSight = [...waste, ...piles.flatMap((pile) => places[pile] ?? [])];
  const named = exercise.lesson ? Object.values(exercise.lesson.cards) : [card];
  const cards =
    kind === "waste" ? waste.slice(count) : inSight.filter(([, name = ""]) => named.includes(name));
  // A lesson's card that is not visible is the next one in the stock.
  const marked = exercise.lesson && !cards.length ? (places.stock ?? []).slice(-1) : cards;
  return marked.map(([id]) => id);
}
