/** The small print that About and the rules page share. */

import { t } from "../text/translate.js";
import { html } from "./dom.js";

/**
 * Returns the credits, the note about the translations, and a link to the licences.
 * @param {object} site
 * @param {string | null} site.source The address of the game's repository, if the build was told it.
 * @param {boolean} site.hasNotices Whether notices.txt lies beside the page.
 */
export function credits({ source, hasNotices }) {
  /** @type {(href: string, label: string, style?: string) => HTMLElement} */
  const link = (href, label, style) => html("a", { class: style, href, target: "_blank" }, label);
  return [
    html("small", {}, t("help.credits")),
    html(
      "small",
      {},
      t("help.translation"),
      source && t("language.betweenSentences"),
      source && link(`${source}/issues`, t("help.translation.correct")),
    ),
    hasNotices && link("notices.txt", t("help.notices"), "button quiet"),
  ];
}
