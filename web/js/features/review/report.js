/** The report dialog: a game's costliest mistakes and what went well, updated during analysis. */

import { sentences, t } from "../../text/translate.js";
import { button } from "../../widgets/controls.js";
import { closeThen, openDialog } from "../../widgets/dialog.js";
import { html, setChildren } from "../../widgets/dom.js";
import { renderText } from "../../widgets/render-text.js";
import { createGraph } from "./graph.js";
import { describeMistake, summarise } from "./review-words.js";

/** @import { Mistake, Review } from "../../engine/protocol.js" */

/**
 * @typedef {object} ReportDeps
 * @property {import("./review-words.js").Coach} coach
 * @property {(mistake: Mistake, showsAnswer: boolean) => unknown} tryAgain
 * @property {(theme: string) => unknown} practise
 */

/**
 * @param {ReportDeps} deps
 * @returns {(review: Review) => void} Updates the dialog with the analysis so far.
 */
export function openReport({ coach, tryAgain, practise }) {
  const graph = createGraph();
  const summary = html("p", { class: "report-summary" });
  const progress = html("progress", { max: 1, "aria-label": t("report.refining") });
  const findings = html("div", {}, html("p", {}, t("report.reading")));
  const figure = html(
    "figure",
    {},
    graph.element,
    progress,
    html("figcaption", {}, t("report.graph")),
  );
  const dialog = openDialog(t("report.title"), summary, figure, findings);
  dialog.classList.add("report");
  let shownKey = "";

  /**
   * @param {Mistake} mistake
   * @param {number} index
   */
  function mistakeItem(mistake, index) {
    const startTry = (/** @type {boolean} */ showsAnswer) =>
      closeThen(() => tryAgain(mistake, showsAnswer));
    return html(
      "li",
      { "data-theme-name": mistake.theme },
      html("span", { class: "mistake-pin", "aria-hidden": "true" }, String(index + 1)),
      html("h3", {}, t(`theme.${mistake.theme}`)),
      html("small", {}, t("report.atMove", { number: mistake.at + 1 })),
      html("p", {}, renderText(describeMistake(mistake))),
      html(
        "div",
        { class: "actions" },
        button(t("report.tryAgain"), startTry(false), index ? "" : "primary"),
        button(t("report.showBetter"), startTry(true)),
        button(
          t("report.practise"),
          closeThen(() => practise(mistake.theme)),
        ),
      ),
    );
  }

  return (review) => {
    if (!dialog.isConnected) return;
    const { mistakes, strengths, final } = review.report;
    graph.draw(review);
    progress.value = review.share;
    progress.toggleAttribute("data-done", review.share === 1);
    setChildren(summary, renderText(sentences(summarise(review, coach))));
    // Rebuilding a button would lose a press on it, so this waits for the mistakes to change.
    const key = JSON.stringify([mistakes, mistakes?.length || final]);
    if (!mistakes || key === shownKey) return;
    shownKey = key;
    const strengthItems = strengths.map((done) => html("li", {}, t(`strength.${done.kind}`, done)));
    setChildren(
      findings,
      mistakes.length > 0
        ? html("ol", { class: "mistakes" }, ...mistakes.map(mistakeItem))
        : html("p", { class: "report-summary" }, t(final ? "report.none" : "report.noneYet")),
      strengthItems.length > 0 && html("h3", {}, t("report.doneWell")),
      strengthItems.length > 0 && html("ul", { class: "strengths" }, ...strengthItems),
      mistakes.length > 0 && html("small", {}, t("report.fairly")),
    );
  };
}
