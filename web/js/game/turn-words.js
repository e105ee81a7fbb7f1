/** A turn, as a screen reader hears it. */

import { isFoundation } from "../board/place-names.js";
import { sentences, t } from "../text/translate.js";

/** @import { Move, View } from "../engine/protocol.js" */

/**
 * @param {Move[]} steps
 * @param {View} view After them.
 */
export function describeTurn(steps, view) {
  const own = steps.filter((step) => !step.automatic);
  const [first] = own;
  const count = steps.filter((step) => step.automatic && isFoundation(step.to)).length;
  const wentHome = count > 0 && t("turn.wentHome", { count });
  if (!first) return sentences(wentHome);
  const top = view.places[first.card ? first.from : "waste"]?.at(-1)?.[1];
  if (!first.card) {
    const card = steps.find((step) => step.card && step.id === first.id)?.card ?? top ?? "";
    return sentences(t("turn.drew", { card, left: view.places.stock?.length ?? 0 }), wentHome);
  }
  const place = first.from === "waste" ? "waste" : "pile";
  const to = isFoundation(first.to) ? "home" : first.onto ? "card" : "empty";
  const isRun = own.length > 1;
  return sentences(
    isRun
      ? t("turn.movedRun", { moves: own.length })
      : t("turn.played", { card: first.card, to, onto: first.onto ?? "" }),
    wentHome,
    top ? t("turn.uncovered", { place, card: top }) : t("turn.emptied", { place }),
  );
}
