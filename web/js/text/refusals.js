/** A sentence for each code with which the engine can refuse something. */

import { count } from "./format.js";
import { card, counted, inWords } from "./words.js";

/** @type {Record<string, string>} */
const THINGS = { game: "saved game", link: "link", export: "export file" };

/** @type {Record<string, (values: Record<string, any>) => string>} */
const REFUSALS = {
  stock_empty: () => "The stock is empty, and there is no second pass.",
  nothing_to_move: () => "There is no card there to move.",
  foundation_refuses: (v) => `No foundation is ready for the ${card(v.card)} yet.`,
  pile_refuses: (v) =>
    `The ${card(v.card)} cannot go on the ${card(v.onto)}: build down in the same suit.`,
  one_card_at_a_time: () => "Only the top card moves, one card at a time.",
  not_a_run: () => "Only cards in sequence and of one suit move together.",
  run_too_long: (v) =>
    `Moving ${v.count} cards there takes ${counted(v.needed, "spare empty pile")}, and you have ${v.spare || "none"}.`,
  stays_home: () => "Nothing leaves a foundation.",
  not_a_target: () => "A card goes on a pile or a foundation.",
  no_place: (v) => `The ${card(v.card)} has no place to go.`,
  already_alone: (v) => `The ${card(v.card)} already has a pile to itself.`,
  too_many_moves: (v) => `A game holds at most ${count(v.limit)} moves.`,
  not_a_move: (v) => `“${v.text}” is not a move.`,
  too_large: (v) => `It is longer than ${count(v.limit)} characters.`,
  too_deep: (v) => `It is nested more than ${v.limit} deep.`,
  not_text: () => "It is not UTF-8 or UTF-16 text.",
  not_json: (v) => `It is not valid JSON at line ${v.line}, column ${v.column}.`,
  empty_input: () => "It is empty.",
  number_too_long: () => "It holds a number of thousands of digits.",
  bad_deal_number: (v) =>
    `“${v.text}” is not a deal number. Use a whole number from 1 to ${count(v.last)}.`,
  unknown_variant: (v) => `“${v.text}” is not a variant. Use two-deck or one-deck.`,
  bad_date: (v) => `“${v.text}” is not a date. Write it as YYYY-MM-DD.`,
  not_a_card: (v) => `“${v.text}” is not a card.`,
  not_a_position: () => "A position is a JSON object with a tableau and foundations.",
  missing_key: (v) => `The position has no “${v.key}”.`,
  not_a_list: (v) => `“${v.key}” must be a list.`,
  pile_count: (v) => `The tableau has ${counted(v.count, "pile")}, and needs 13.`,
  pile_too_tall: (v) => `Pile ${v.pile} has ${v.count} cards, and a pile holds at most 14.`,
  foundation_count: (v) => `There are ${v.count} foundations, and a game has 4 or 8.`,
  foundation_suits: (v) =>
    `Each suit needs ${inWords(v.needed)} of the foundations, and the ${card(v.card)}’s has ${inWords(v.count)}.`,
  extra_card: (v) =>
    `There are ${inWords(v.count)} ${card(v.card)}, and the game has ${inWords(v.needed)}.`,
  missing_card: (v) => `The ${card(v.card)} is missing.`,
  swapped_card: (v) =>
    `There are ${inWords(v.count)} ${card(v.card)}, and the ${card(v.onto)} is missing.`,
  bad_link: () => "It names no deal, daily, position or game.",
  damaged: (v) => `The ${THINGS[v.what]} is damaged: “${v.key}” is missing or wrong.`,
  wrong_format: (v) => `This is not a Lucas ${THINGS[v.what]}.`,
  newer_version: (v) =>
    `The ${THINGS[v.what]} comes from a newer version of Lucas (format ${v.version}).`,
  bad_history: (v) => `Move ${v.number} of the game is not legal.`,
  not_carried_out: () => "That could not be done. Your game is unchanged.",
};

/** @param {import("../types.js").Refusal} refused */
export function refusal({ code, values }) {
  const cause = REFUSALS[code]?.(values) ?? code;
  return values.game ? `Game ${values.game}: ${cause}` : cause;
}
