/** Where a card's twin and neighbours are, in words. */

import { placeValues } from "../text/engine-words.js";
import { phrase, sentences, t } from "../text/translate.js";
import { html } from "../widgets/dom.js";
import { drawn } from "../widgets/phrases.js";

/** @import { Kin, View } from "../engine/protocol.js" */
/** @import { Phrase } from "../text/translate.js" */

/**
 * A key to the marks on the table, and then the kin that are hard to find or out of sight.
 * @param {Kin} found
 * @param {string} own The card that is held.
 */
export function kinCaption({ kin, inStock }, own) {
  const cards = [...kin.map(({ card }) => card), ...inStock];
  const key = /** @type {const} */ (["twin", "neighbour"])
    .filter((relation) => cards.some((card) => (card === own) === (relation === "twin")))
    .map((relation) => html("span", { class: `kin-key ${relation}` }, t(`kin.${relation}`)));
  const inWaste = kin
    .filter(({ place }) => place === "waste")
    .reverse()
    .map(({ card, depth }) => phrase("kin.depth", { card, depth }));
  const hidden = sentences(
    inWaste.length > 0 && phrase("kin.inWaste", { cards: listed(inWaste) }),
    stockSentence(inStock),
  );
  const words = cards.length > 0 ? hidden : t("kin.none");
  return html("p", {}, ...key, drawn(words));
}

/**
 * All of them, for a screen reader.
 * @param {Kin} found
 * @param {View} view
 */
export function describeKin({ kin, inStock }, view) {
  const faceUp = kin.map(({ card, place, depth }) => {
    const top = view.places[place]?.at(-1)?.[1] ?? "";
    return phrase("kin.at", { card, place: placeValues(place).place, depth, top });
  });
  const words = sentences(...faceUp, stockSentence(inStock));
  return words.length > 0 ? words : t("kin.none");
}

/** @param {string[]} cards */
function stockSentence(cards) {
  const mentions = cards.map((card) => [{ card }]);
  return cards.length > 0 && phrase("kin.inStock", { cards: listed(mentions) });
}

/** @param {Phrase[]} items */
function listed(items) {
  return items.flatMap((item, index) => (index > 0 ? [t("language.betweenItems"), ...item] : item));
}
