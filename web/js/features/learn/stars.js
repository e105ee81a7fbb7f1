import { t } from "../../text/translate.js";
import { html } from "../../widgets/dom.js";

export const MAX_STARS = 3;

/**
 * Returns a row of three stars, of which those earned are filled.
 * @param {number} stars
 */
export function starRow(stars) {
  const attributes = { class: "stars", role: "img", "aria-label": t("puzzle.stars", { stars }) };
  return html("span", attributes, "★".repeat(stars).padEnd(MAX_STARS, "☆"));
}
