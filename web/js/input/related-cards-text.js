/** Describes where a card's related cards are: its twin, and its neighbours in suit. */

import { placeValues } from "../text/engine-words.js";
import { phraseSeries } from "../text/format.js";
import { phrase, sentences, t } from "../text/translate.js";
import { html } from "../widgets/dom.js";
import { drawn } from "../widgets/phrases.js";

/** @import { Kin, View } from "../engine/protocol.js" */

/**
 * Returns the caption: a legend for the marks, then the related cards in the waste and the stock.
 * @param {Kin} found
 * @param {string} heldCard
 */
export function relatedCaption({ kin, inStock }, heldCard) {
  const cards = [...kin.map(({ card }) => card), ...inStock];
  const legend = /** @type {const} */ (["twin", "neighbour"])
    .filter((relation) => cards.some((card) => (card === heldCard) === (relation === "twin")))
    .map((relation) => html("span", { class: `related-legend ${relation}` }, t(`kin.${relation}`)));
  const inWaste = kin
    .filter(({ place }) => place === "waste")
    .reverse()
    .map(({ card, depth }) => phrase("kin.depth", { card, depth }));
  const hidden = sentences(
    inWaste.length > 0 && phrase("kin.inWaste", { cards: phraseSeries(inWaste) }),
    stockSentence(inStock),
  );
  const text = cards.length > 0 ? hidden : t("kin.none");
  return html("p", {}, ...legend, drawn(text));
}

/**
 * Describes where every related card is, for a screen reader.
 * @param {Kin} found
 * @param {View} view
 */
export function describeRelated({ kin, inStock }, view) {
  const faceUp = kin.map(({ card, place, depth }) => {
    const top = view.places[place]?.at(-1)?.[1] ?? "";
    return phrase("kin.at", { card, place: placeValues(place).place, depth, top });
  });
  const text = sentences(...faceUp, stockSentence(inStock));
  return text.length > 0 ? text : t("kin.none");
}

/** @param {string[]} cards */
function stockSentence(cards) {
  const mentions = cards.map((card) => [{ card }]);
  return cards.length > 0 && phrase("kin.inStock", { cards: phraseSeries(mentions) });
}
