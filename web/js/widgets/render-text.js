/** Renders text in which each card is shown as a rank and a suit icon. */

import { articleOf, rankLetter, spokenCard } from "../text/translate.js";
import { html } from "./dom.js";
import { suitIcon } from "./suits.js";

/** @import { CardMention, Text } from "../text/translate.js" */

/** @type {Record<string, string>} */
const SUIT_SYMBOLS = { C: "♣", D: "♦", H: "♥", S: "♠" };

/**
 * Returns the DOM nodes for a string or a phrase.
 * @param {Text} text
 */
export function renderText(text) {
  const fragment = new DocumentFragment();
  fragment.append(
    ...[text]
      .flat()
      .flatMap((part) => (typeof part === "string" ? part : [articleOf(part), cardName(part)])),
  );
  return fragment;
}

/** @param {CardMention} mention */
function cardName({ card, form }) {
  const [rank = "", suit = ""] = card;
  const attributes = { class: "card-name", role: "img", "aria-label": spokenCard(card, form) };
  // The character is there for whoever copies the text.
  const symbol = html("span", { class: "visually-hidden" }, SUIT_SYMBOLS[suit]);
  const index = html("span", { translate: "no" }, rankLetter(rank));
  return html("b", attributes, index, suitIcon(suit), symbol);
}
