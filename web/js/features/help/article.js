/** The sections that Help and the rules page share. */

import { staticCard } from "../../board/faces.js";
import { gamePicture } from "../../board/game-picture.js";
import { CHOICES } from "../../storage/settings.js";
import { variantName } from "../../text/engine-text.js";
import { percent } from "../../text/format.js";
import { lookUp, t } from "../../text/translate.js";
import { html } from "../../widgets/dom.js";
import { renderText } from "../../widgets/render-text.js";
import { QUESTIONS, TOPICS } from "./topics.js";

/** @import { Summary } from "../../engine/protocol.js" */

/**
 * Returns a section for each topic and question.
 * @param {"h2" | "h3"} heading
 * @param {Node} figures Where the catalogue's figures are, or will be.
 * @param {string} [variant] The game on the table. If it has rules of its own, they come first.
 */
export function articleSections(heading, figures, variant) {
  const own = TOPICS.filter(({ games }) => games?.some((game) => game === variant));
  return [...new Set([...own, ...TOPICS, ...QUESTIONS])].map((topic) => {
    const { title, paragraphs, games = [], hasFigures } = topic;
    const pictures = [...(topic.pictures ?? []).map(picture), ...games.map(openingPicture)];
    const [first, ...others] = paragraphs.map((paragraph) => html("p", {}, t(paragraph)));
    return html(
      "section",
      {},
      html(heading, {}, t(title)),
      first,
      hasFigures && figures,
      ...others,
      pictures.length > 0 && html("div", { class: "pictures" }, ...pictures),
    );
  });
}

/**
 * Returns a list item for each variant, saying how many of its surveyed deals are winnable.
 * @param {Partial<Record<string, Summary>>} catalogue
 */
export function surveyItems(catalogue) {
  return CHOICES.variant.flatMap((variant) => {
    const survey = catalogue[variant];
    return survey ? [html("li", {}, describeSurvey(variantName(variant), survey))] : [];
  });
}

/**
 * Returns the note about the translations, with a link for corrections if there is a repository.
 * @param {string | null} source The address of the game's repository, if the build was told it.
 */
export function translationNote(source) {
  const link = { href: source && `${source}/issues`, target: "_blank" };
  return html(
    "small",
    {},
    t("help.translation"),
    source && t("language.betweenSentences"),
    source && html("a", link, t("help.translation.correct")),
  );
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

/** @param {import("./topics.js").Picture} shown */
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
