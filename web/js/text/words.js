/** The small words that the rest of the text is built from. */

import { count, showDate } from "./format.js";

/** @type {Record<string, string>} */
export const SUIT_SYMBOLS = { C: "♣", D: "♦", H: "♥", S: "♠" };
/** @type {Record<string, string>} */
const SUIT_NAMES = { "♣": "clubs", "♦": "diamonds", "♥": "hearts", "♠": "spades" };
/** @type {Record<string, string>} */
const RANK_NAMES = { A: "Ace", J: "Jack", Q: "Queen", K: "King" };
const NUMBERS = [
  "no",
  "one",
  "two",
  "three",
  "four",
  "five",
  "six",
  "seven",
  "eight",
  "nine",
  "ten",
];

export const variants = { "two-deck": "Two decks", "one-deck": "One deck" };
export const grades = {
  any: "Any",
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  expert: "Expert",
};

/** @param {string} letter */
export const rank = (letter) => letter.replace("T", "10");

/**
 * The page draws the symbol as a path, and a screen reader gets `spoken` words instead.
 * @param {unknown} name
 */
export const card = (name) => rank(String(name).charAt(0)) + SUIT_SYMBOLS[String(name).charAt(1)];

/** @param {string} sentence */
export const spoken = (sentence) =>
  sentence.replace(
    /(10|[2-9AJQK])([♣♦♥♠])/g,
    (_, shown, suit) => `${RANK_NAMES[shown] ?? shown} of ${SUIT_NAMES[suit]}`,
  );

/** @param {string} name */
export const spokenCard = (name) => spoken(card(name));

/** @param {unknown} number */
export const inWords = (number) => NUMBERS[Number(number)] ?? String(number);

/** @type {(number: number, noun: string) => string} */
export const counted = (number, noun) => `${count(number)} ${noun}${number === 1 ? "" : "s"}`;

/** @param {string} sentence */
export const capital = (sentence) => sentence.charAt(0).toUpperCase() + sentence.slice(1);

/** @param {string} name */
export function place(name) {
  if (name.startsWith("f")) return "a foundation";
  return name === "waste" || name === "stock" ? `the ${name}` : `pile ${name}`;
}

/** @param {import("../types.js").Move} made */
export const move = (made) =>
  made.card ? `${card(made.card)} to ${place(made.to)}` : "turning the stock";

/** @param {Omit<import("../types.js").Origin, "variant">} game */
export function origin({ deal, daily }) {
  if (daily) return `Daily, ${showDate(daily)}`;
  return deal ? `Deal ${deal}` : "Shared position";
}
