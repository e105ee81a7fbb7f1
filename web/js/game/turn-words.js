/** Describes a turn for screen readers. */

import { isFoundation } from "../board/place-names.js";
import { runMoveText } from "../text/engine-text.js";
import { series } from "../text/format.js";
import { sentences, spokenCard, t } from "../text/translate.js";

/** @import { Move, View } from "../engine/protocol.js" */

/**
 * Describes the player's move, the cards that then went home, and what the turn brought into play.
 * @param {Move[]} steps
 * @param {View} view After them.
 */
export function describeTurn(steps, view) {
  const own = steps.filter((step) => !step.automatic);
  const [first] = own;
  const count = steps.filter((step) => step.automatic && isFoundation(step.to)).length;
  const wentHome = count > 0 && t("turn.wentHome", { count });
  const refills = steps.flatMap(({ card, fills = [] }) => (card ? fills : []));
  // In a long turn, such as Finish, only the cards that are still on their piles matter.
  const refilled = refills
    .filter(({ id, to }) => view.places[to]?.some((card) => card[0] === id))
    .map(({ card }) => t("turn.refilled", { card }));
  if (!first) return sentences(wentHome, ...refilled);
  if (!first.card) return sentences(describeDraw(first, steps, view), wentHome, ...refilled);
  const isRefilled = refills.some(({ to }) => to === first.from);
  const place = first.from === "waste" ? "waste" : "pile";
  const top = view.places[first.from]?.at(-1)?.[1];
  return sentences(
    own.length > 1 ? t("turn.movedRun", { moves: own.length }) : describeMove(first.card, first),
    wentHome,
    !isRefilled && (top ? t("turn.uncovered", { place, card: top }) : t("turn.emptied", { place })),
    ...refilled,
  );
}

/**
 * @param {Move} draw
 * @param {Move[]} steps The whole turn.
 * @param {View} view
 */
function describeDraw({ id, fills }, steps, { places }) {
  const left = places.stock?.length ?? 0;
  if (fills)
    return t("turn.dealtRow", { cards: series(fills.map(({ card }) => spokenCard(card))), left });
  const card = steps.find((step) => step.card && step.id === id)?.card ?? places.waste?.at(-1)?.[1];
  return t("turn.drew", { card: card ?? "", left });
}

/**
 * @param {string} card
 * @param {Move} move
 */
function describeMove(card, { to, onto, above }) {
  if (above) return runMoveText(card, onto);
  const target = isFoundation(to) ? "home" : onto ? "card" : "empty";
  return t("turn.played", { card, to: target, onto: onto ?? "" });
}
