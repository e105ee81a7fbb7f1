/** The body of a rules page. The build runs this under Node, once for each language. */

import { staticCard } from "../../board/faces.js";
import { variantName } from "../../text/engine-text.js";
import { t } from "../../text/translate.js";
import { credits } from "../../widgets/credits.js";
import { html } from "../../widgets/dom.js";
import { EASY_TO_HARD } from "../../widgets/easy-to-hard.js";
import { surveyItems, topicSection } from "./article.js";
import { GAME_TOPICS, QUESTIONS, TOPICS } from "./topics.js";

const FAN = ["AS", "KH", "QH", "JH", "TH"];

/**
 * Returns the `<body>` of the rules page in the current language.
 * @param {object} site
 * @param {string} site.game The address of the game in this language.
 * @param {string | null} site.source
 * @param {{code: string, name: string, url: string}[]} site.pages The rules in every language.
 * @param {Parameters<typeof surveyItems>[0]} site.catalogue
 */
export function rulesBody({ game, source, pages, catalogue }) {
  /** @type {(label: string, fragment: string, style?: string) => HTMLElement} */
  const play = (label, fragment, style = "") =>
    html("a", { class: `button ${style}`, href: game + fragment }, label);
  const playLinks = () =>
    html(
      "p",
      { class: "play-links" },
      play(t("rules.play"), "", "primary"),
      play(t("daily.title"), "#daily=today"),
      play(t("today.puzzle"), "#puzzle=today"),
    );
  const dailies = EASY_TO_HARD.map(({ variant }) =>
    play(variantName(variant), `#daily=today&variant=${variant}`),
  );
  const translations = pages.map(({ code, name, url }) => {
    const current = code === document.documentElement.lang && "page";
    return html("a", { href: url, lang: code, hreflang: code, "aria-current": current }, name);
  });
  const figures = html("ul", {}, ...surveyItems(catalogue));

  return html(
    "body",
    {},
    html(
      "header",
      {},
      html("div", { class: "fan", "aria-hidden": "true" }, ...FAN.map(staticCard)),
      html("h1", {}, t("rules.heading")),
      html("p", {}, t("rules.lead")),
      playLinks(),
    ),
    html(
      "main",
      {},
      ...[...GAME_TOPICS, ...TOPICS, ...QUESTIONS].map((topic) =>
        topicSection("h2", topic, figures),
      ),
      html(
        "section",
        {},
        html("h2", {}, t("daily.title")),
        html("p", { class: "play-links" }, ...dailies),
      ),
    ),
    html(
      "footer",
      {},
      playLinks(),
      html("nav", { "aria-label": t("language.label") }, ...translations),
      ...credits({ source, hasNotices: true }),
    ),
  );
}
