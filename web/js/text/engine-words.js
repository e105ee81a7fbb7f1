/** Puts the engine's codes and values into words. */

import { showDate } from "./format.js";
import { lookUp, phrase, spoken, t } from "./translate.js";

/** @import { Move, Origin, Refusal } from "../engine/protocol.js" */

/** @param {Refusal} refused */
export function refusal({ code, values }) {
  const cause = lookUp(`refusal.${code}`, values) ?? [code];
  return values.game ? phrase("refusal.inGame", { game: values.game, cause }) : cause;
}

/** @param {string} variant */
export function variantName(variant) {
  return spoken(lookUp(`setting.variant.${variant}`) ?? variant);
}

/** @param {string} grade */
export function gradeName(grade) {
  return spoken(lookUp(`setting.grade.${grade}`) ?? grade);
}

/**
 * A game's name in a heading or a list.
 * @param {Pick<Origin, "deal" | "daily">} game
 * @param {string | null} [grade]
 */
export function gameName({ deal, daily }, grade) {
  const kind = daily ? "daily" : deal ? "deal" : "position";
  const name = t("game.name", { kind, deal: deal ?? "", date: daily ? showDate(daily) : "" });
  return grade ? t("game.graded", { name, grade: gradeName(grade) }) : name;
}

/** @param {Origin} game */
export function gameAndVariant(game) {
  return t("game.withVariant", { name: gameName(game), ...variantValues(game.variant) });
}

/** @param {string} variant A message's selects cannot hold its hyphen. */
export function variantValues(variant) {
  return { variant: variant.replace("-", "_"), variantName: variantName(variant) };
}

/**
 * What a message selects on to name a place, so that each language can inflect it.
 * @param {string} name
 */
export function placeValues(name) {
  const isNamed = name === "waste" || name === "stock";
  return { place: isNamed ? name : name.startsWith("f") ? "foundation" : "pile", pile: name };
}

/**
 * A move's card and target. A turn of the stock is the move whose `place` is "waste".
 * @param {Move} move
 */
export function moveValues({ card, to }) {
  return { card: card ?? "", ...placeValues(to) };
}
