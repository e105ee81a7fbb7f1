/** The bar of a puzzle or a lesson: its name, its task, and what to do once it is solved. */

import { isMotionReduced } from "../../board/motion.js";
import { sentences, t } from "../../text/translate.js";
import { announce } from "../../widgets/announcer.js";
import { showBar } from "../../widgets/bar.js";
import { button } from "../../widgets/controls.js";
import { byId, html } from "../../widgets/dom.js";
import { focusBoard } from "../../widgets/focus.js";
import { caption, exerciseName, wordOnKeys } from "./exercise-words.js";

/** @import { Exercise, View } from "../../engine/protocol.js" */

const MOST_STARS = 3;

/**
 * @param {import("../../game/page.js").Page} page
 * @param {{next(): unknown, leave(): unknown, share(): unknown}} needs
 */
export function openExerciseBar({ actions, state }, { next, leave, share }) {
  const name = html("b", {});
  const score = html("span", {});
  const bar = showBar({
    name: "exercise",
    label: t("puzzle.bar"),
    gauge: html("div", { class: "exercise-gauge" }, name, score),
    close: { label: t("puzzle.leave"), run: leave },
  });
  let lastSaid = "";

  /** The answer is about the first move that strayed, so any made since go back with it. */
  async function takeBack() {
    for (let left = state.view?.moves ?? 0; left && state.view?.exercise?.lesson?.slip; left--)
      await actions.undo();
  }

  /** @param {Exercise} exercise */
  function buttonsFor({ stars, lesson, puzzle, par }, moves = 0) {
    if (lesson?.slip) return [button(t("lesson.takeBack"), takeBack, "primary")];
    if (!stars) return [];
    if (lesson && lesson.number === lesson.count)
      return [button(t("lesson.play"), leave, "primary")];
    const onward = button(t("puzzle.next"), next, "primary");
    if (puzzle && moves > par) return [button(t("puzzle.again"), actions.restart), onward];
    return puzzle?.date ? [button(t("share.title"), share), onward] : [onward];
  }

  /**
   * @param {View} view
   * @param {Exercise} exercise
   * @param {boolean} isNew
   */
  function show({ moves }, exercise, isNew) {
    const { stars, par, puzzle } = exercise;
    const hadFocus = bar.element.contains(document.activeElement);
    if (hadFocus || (isNew && state.engine === "ready")) focusBoard();
    const words = sentences(caption(exercise, moves), wordOnKeys(exercise));
    const buttons = buttonsFor(exercise, moves);
    name.textContent = exerciseName(exercise);
    score.replaceChildren(puzzle ? t("puzzle.score", { moves, par }) : "");
    if (puzzle && stars) score.append(starRow(stars));
    bar.say(words, ...buttons);
    const said = JSON.stringify(words);
    if (isNew) {
      announce(name.textContent);
      announce(sentences(words, puzzle && t("puzzle.par", { par })));
    } else if (said !== lastSaid) {
      // The move itself is announced once the view has been shown, and has to be heard first.
      const isOverPar = puzzle && stars && moves > par;
      setTimeout(announce, 0, sentences(words, Boolean(isOverPar) && t("puzzle.par", { par })));
    }
    lastSaid = said;
    if (stars) buttons.at(-1)?.focus();
  }

  return { show, close: bar.remove };
}

/** @param {number} stars They rise over the table for a moment, and take no taps. */
export function showStars(stars) {
  if (isMotionReduced()) return;
  const row = html("div", { class: "stars-won", "aria-hidden": "true" }, "★".repeat(stars));
  row.addEventListener("animationend", () => row.remove());
  byId("table").append(row);
}

/** @param {number} stars */
function starRow(stars) {
  const attributes = { class: "stars", role: "img", "aria-label": t("puzzle.stars", { stars }) };
  return html("span", attributes, "★".repeat(stars).padEnd(MOST_STARS, "☆"));
}
