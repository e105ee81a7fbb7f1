/** Describes where a card's related cards are: its twin, and its neighbours in suit. */

import { placeValues } from "../text/engine-text.js";
import { phraseSeries } from "../text/format.js";
import { phrase, sentences, t } from "../text/translate.js";
import { html } from "../widgets/dom.js";
import { renderText } from "../widgets/render-text.js";

/** @import { RelatedCards, View } from "../engine/protocol.js" */

/**
 * Returns the caption: a legend for the marks, then the related cards in the waste and the stock.
 * @param {RelatedCards} found
 * @param {string} heldCard
 */
export function relatedCaption({ related, inStock }, heldCard) {
  const cards = [...related.map(({ card }) => card), ...inStock];
  const legend = /** @type {const} */ (["twin", "neighbour"])
    .filter((relation) => cards.some((card) => (card === heldCard) === (relation === "twin")))
    .map((relation) =>
      html("span", { class: `related-legend ${relation}` }, t(`related.${relation}`)),
    );
  const inWaste = related
    .filter(({ place }) => place === "waste")
    .reverse()
    .map(({ card, depth }) => phrase("related.depth", { card, depth }));
  const hidden = sentences(
    inWaste.length > 0 && phrase("related.inWaste", { cards: phraseSeries(inWaste) }),
    stockSentence(inStock),
  );
  const text = cards.length > 0 ? hidden : t("related.none");
  return html("p", {}, ...legend, renderText(text));
}

/**
 * Describes where every related card is, for a screen reader.
 * @param {RelatedCards} found
 * @param {View} view
 */
export function describeRelated({ related, inStock }, view) {
  const faceUp = related.map(({ card, place, depth }) => {
    const top = view.places[place]?.at(-1)?.[1] ?? "";
    return phrase("related.at", { card, place: placeValues(place).place, depth, top });
  });
  const text = sentences(...faceUp, stockSentence(inStock));
  return text.length > 0 ? text : t("related.none");
}

/** @param {string[]} cards */
function stockSentence(cards) {
  const mentions = cards.map((card) => [{ card }]);
  return cards.length > 0 && phrase("related.inStock", { cards: phraseSeries(mentions) });
}
