/** A turn, as a screen reader hears it. */

import { moveValues, placeValues } from "../text/engine-words.js";
import { sentences, t } from "../text/translate.js";

/** @import { Move, View } from "../engine/protocol.js" */

/**
 * @param {Move[]} steps
 * @param {View} view After them.
 */
export function describeTurn(steps, view) {
  const own = steps.filter((step) => !step.automatic);
  const [first] = own;
  const count = steps.length - own.length;
  const wentHome = count > 0 && t("turn.wentHome", { count });
  if (!first) return sentences(wentHome);
  const top = view.places[first.card ? first.from : "waste"]?.at(-1)?.[1];
  if (!first.card) {
    const card = steps.find((step) => step.card && step.id === first.id)?.card ?? top ?? "";
    return sentences(t("turn.drew", { card, left: view.places.stock?.length ?? 0 }), wentHome);
  }
  const source = placeValues(first.from);
  return sentences(
    own.length > 1 ? t("turn.movedRun", { moves: own.length }) : t("turn.moved", moveValues(first)),
    wentHome,
    top ? t("turn.uncovered", { ...source, card: top }) : t("turn.emptied", source),
  );
}
