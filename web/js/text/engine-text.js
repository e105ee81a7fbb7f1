/** Puts the engine's codes and values into words. */

import { showDate } from "./format.js";
import { lookUp, phrase, plainText, t } from "./translate.js";

/** @import { Origin, Refusal } from "../engine/protocol.js" */

/**
 * Returns the message that explains a refusal.
 * @param {Refusal} refused
 */
export function refusalText({ code, values }) {
  const cause = lookUp(`refusal.${code}`, values) ?? [code];
  return values.game ? phrase("refusal.inGame", { game: values.game, cause }) : cause;
}

/**
 * Returns a variant's translated name.
 * @param {string} variant
 */
export function variantName(variant) {
  return plainText(lookUp(`setting.variant.${variant}`) ?? variant);
}

/**
 * Returns a grade's translated name.
 * @param {string} grade
 */
export function gradeName(grade) {
  return plainText(lookUp(`setting.grade.${grade}`) ?? grade);
}

/**
 * Returns a game's name for a heading or a list.
 * @param {Pick<Origin, "deal" | "daily">} game
 * @param {string | null} [grade]
 */
export function gameName({ deal, daily }, grade) {
  const kind = daily ? "daily" : deal ? "deal" : "position";
  const name = t("game.name", { kind, deal: deal ?? "", date: daily ? showDate(daily) : "" });
  return grade ? t("game.graded", { name, grade: gradeName(grade) }) : name;
}

/**
 * Returns a game's name together with its variant.
 * @param {Origin} game
 */
export function gameAndVariant(game) {
  return t("game.withVariant", { name: gameName(game), variantName: variantName(game.variant) });
}

/**
 * Returns the message values for a place: its name, and its kind for languages to inflect.
 * @param {string} name
 */
export function placeValues(name) {
  const isNamed = name === "waste" || name === "stock";
  return { place: isNamed ? name : name.startsWith("f") ? "foundation" : "pile", pile: name };
}

/**
 * Describes a run that moves as one.
 * @param {string} card Its bottom card.
 * @param {string | undefined} onto The card that it goes onto, unless the pile is empty.
 */
export function runMoveText(card, onto) {
  const run = { card, count: 2, which: "" };
  return onto
    ? phrase("step.onto", { ...run, parent: onto, parentWhich: "" })
    : phrase("step.empty", run);
}
