/** The buttons that go one move back or forward. They keep their place throughout a review. */

import { t } from "../../text/translate.js";
import { tool } from "../../widgets/controls.js";
import { html, setAttribute } from "../../widgets/dom.js";

/** @param {(by: number) => unknown} step */
export function createStepper(step) {
  const previous = tool("left", t("review.previous"), () => step(-1));
  const next = tool("right", t("review.next"), () => step(1));
  const caption = html("small", { "aria-hidden": "true" }, t("review.moves"));

  /** @param {boolean} hasKeys Whether the arrow keys and the wheel press them. */
  function setKeys(hasKeys) {
    setAttribute(previous, "aria-keyshortcuts", hasKeys ? "ArrowLeft" : null);
    setAttribute(next, "aria-keyshortcuts", hasKeys ? "ArrowRight" : null);
  }

  return { element: html("div", { class: "review-stepper" }, previous, caption, next), setKeys };
}
