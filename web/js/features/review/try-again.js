/** The bar for replaying the position of a mistake. The engine judges the try after each move. */

import { sentences, t } from "../../text/translate.js";
import { announce } from "../../widgets/announcer.js";
import { showBar } from "../../widgets/bar.js";
import { button, tool } from "../../widgets/controls.js";
import { html } from "../../widgets/dom.js";
import { describeMistake } from "./review-words.js";

/** @import { Mistake, Requests, TryResult } from "../../engine/protocol.js" */

/**
 * @param {import("../../game/page.js").Page} page
 * @param {Mistake} mistake
 * @param {{coach: import("./review-words.js").Coach, leave(toReport: boolean): unknown}} deps
 */
export function openTryBar(
  { state, engine, board, actions, playFeedback },
  mistake,
  { coach, leave },
) {
  const hasStock = Boolean(state.view?.places.stock?.length);
  const startOver = () => engine.send("restart");
  const { element, say, remove } = showBar({
    name: "trying",
    label: t("report.tryAgain"),
    gauge: html("strong", {}, t("try.name", { number: mistake.at + 1 })),
    controls: [
      tool("restart", t("try.startOver"), startOver),
      tool("undo", t("toolbar.undo"), actions.undo),
      button(t("try.answer"), () => judge({ answer: true })),
      // A draw ends a try, so with no stock the player needs a button to end it.
      !hasStock && button(t("try.check"), () => judge({ finished: true })),
    ],
    close: { label: t("try.leave"), run: () => leave(false) },
  });
  const toReport = button(t("report.open"), () => leave(true), "primary");
  const again = button(t("try.onceMore"), startOver, "primary");
  /** @type {TryResult["outcome"] | undefined} */
  let outcome;
  let hasSeenAnswer = false;

  /** @param {Requests["judgeTry"]} [fields] */
  async function judge(fields = {}) {
    hasSeenAnswer ||= Boolean(fields.answer);
    const result = await engine.runJob("judgeTry", fields, { isWanted: () => element.isConnected });
    if (result && element.isConnected) show(result);
  }

  /** @param {TryResult} result */
  function show({ outcome: latest, move, answer }) {
    const aim = latest === "open" ? mistake : null;
    board.marks.highlightMove({ good: move, aim, plan: answer.length > 1 ? answer : [] });
    const words = {
      open: move
        ? sentences(t("try.follow"), coach.describeStep(move))
        : sentences(describeMistake(mistake), t(hasStock ? "try.task" : "try.taskNoStock")),
      solved: t(hasSeenAnswer ? "try.followed" : "try.solved"),
      missed: t("try.missed"),
    }[latest];
    say(words, { open: null, solved: toReport, missed: again }[latest]);
    if (move || latest !== outcome) announce(words);
    if (latest === "solved" && outcome !== latest) playFeedback("home");
    outcome = latest;
    element.dataset.outcome = latest;
  }

  return { judge, close: remove };
}
