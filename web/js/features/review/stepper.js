/** The buttons that go one move back or forward. They keep their place throughout a review. */

import { t } from "../../text/translate.js";
import { tool } from "../../widgets/controls.js";
import { html, setAttribute } from "../../widgets/dom.js";

/** @param {(by: number) => unknown} step */
export function createStepper(step) {
  const previous = tool("left", t("review.previous"), () => step(-1));
  const next = tool("right", t("review.next"), () => step(1));
  // Beside "1 of 3", bare arrows would seem to turn to another moment.
  previous.append(html("small", {}, t("review.previous.short")));
  next.append(html("small", {}, t("review.next.short")));

  /** @param {boolean} hasKeys Whether the arrow keys and the wheel press them. */
  function setKeys(hasKeys) {
    setAttribute(previous, "aria-keyshortcuts", hasKeys ? "ArrowLeft" : null);
    setAttribute(next, "aria-keyshortcuts", hasKeys ? "ArrowRight" : null);
  }

  return { element: html("div", { class: "review-stepper" }, previous, next), setKeys };
}
