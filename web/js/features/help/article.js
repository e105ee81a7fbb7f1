/** The sections that Help and the rules page share. */

import { staticCard } from "../../board/faces.js";
import { gamePicture } from "../../board/game-picture.js";
import { variantName } from "../../text/engine-text.js";
import { percent } from "../../text/format.js";
import { lookUp, t } from "../../text/translate.js";
import { html } from "../../widgets/dom.js";
import { EASY_TO_HARD } from "../../widgets/easy-to-hard.js";
import { renderText } from "../../widgets/render-text.js";

/** @import { Summary } from "../../engine/protocol.js" */
/** @import { Picture, Topic } from "./topics.js" */

/**
 * Returns a topic under its title.
 * @param {"h2" | "h3"} heading
 * @param {Topic} topic
 * @param {Node} figures
 */
export function topicSection(heading, topic, figures) {
  return html("section", {}, html(heading, {}, t(topic.title)), ...topicContent(topic, figures));
}

/**
 * Returns a topic's paragraphs and pictures.
 * @param {Topic} topic
 * @param {Node} figures Where the catalogue's figures are, or will be.
 */
export function topicContent({ paragraphs, pictures, games, showsOpenings, hasFigures }, figures) {
  const [first, ...others] = paragraphs.map((paragraph) => html("p", {}, t(paragraph)));
  return [
    first,
    hasFigures && figures,
    ...others,
    pictures && pictureRow(pictures),
    showsOpenings && html("div", { class: "pictures" }, ...(games ?? []).map(openingPicture)),
  ];
}

/** @param {Picture[]} pictures */
export function pictureRow(pictures) {
  return html("div", { class: "pictures" }, ...pictures.map(picture));
}

/**
 * Returns a list item for each variant, saying how many of its surveyed deals are winnable.
 * @param {Partial<Record<string, Summary>>} catalogue
 */
export function surveyItems(catalogue) {
  return EASY_TO_HARD.flatMap(({ variant }) => {
    const survey = catalogue[variant];
    return survey ? [html("li", {}, describeSurvey(variantName(variant), survey))] : [];
  });
}

/**
 * @param {string} variant
 * @param {Summary} survey
 */
function describeSurvey(variant, { deals, winnable, low, high, isBrief }) {
  if (isBrief) return t("help.odds.brief", { variant, deals, winnable });
  const shares = {
    share: percent(winnable / deals, 2),
    low: percent(low, 2),
    high: percent(high, 2),
  };
  return t("help.odds.proved", { variant, deals, ...shares });
}

/** @param {Parameters<typeof gamePicture>[0]} variant */
function openingPicture(variant) {
  const caption = html("figcaption", {}, t(`games.about.${variant}`));
  return html("figure", {}, gamePicture(variant), caption);
}

/** @param {Picture} shown */
function picture({ piles, caption, card }) {
  const stacks = piles.map((cards) =>
    html("div", { class: "static-pile" }, ...cards.map(staticCard)),
  );
  const text = renderText(lookUp(caption, { card }) ?? "");
  return html(
    "figure",
    {},
    html("div", { class: "felt" }, ...stacks),
    html("figcaption", {}, text),
  );
}
