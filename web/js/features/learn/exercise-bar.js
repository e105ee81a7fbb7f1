/** The bar of a puzzle or a lesson: its name, its task, and what to do once it is solved. */

import { isMotionReduced } from "../../board/motion.js";
import { sentences, t } from "../../text/translate.js";
import { announce } from "../../widgets/announcer.js";
import { showBar } from "../../widgets/bar.js";
import { button } from "../../widgets/controls.js";
import { byId, html } from "../../widgets/dom.js";
import { focusBoard } from "../../widgets/focus.js";
import { caption, exerciseName, keyboardTip } from "./exercise-text.js";

/** @import { Exercise, View } from "../../engine/protocol.js" */

const MAX_STARS = 3;

/**
 * Opens the exercise bar, and returns the functions that update and close it.
 * @param {import("../../game/page.js").Page} page
 * @param {{next(): unknown, leave(): unknown, share(): unknown}} deps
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
  let lastAnnounced = "";

  /** Undoes the lesson's first wrong move, and any moves made after it. */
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
    const nextButton = button(t("puzzle.next"), next, "primary");
    if (puzzle && moves > par) return [button(t("puzzle.again"), actions.restart), nextButton];
    return puzzle?.date ? [button(t("share.title"), share), nextButton] : [nextButton];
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
    const text = sentences(caption(exercise, moves), keyboardTip(exercise));
    const buttons = buttonsFor(exercise, moves);
    name.textContent = exerciseName(exercise);
    score.replaceChildren(puzzle ? t("puzzle.score", { moves, par }) : "");
    if (puzzle && stars) score.append(starRow(stars));
    bar.say(text, ...buttons);
    const textKey = JSON.stringify(text);
    if (isNew) {
      announce(name.textContent);
      announce(sentences(text, puzzle && t("puzzle.par", { par })));
    } else if (textKey !== lastAnnounced) {
      // Deferred, so that the move itself, which is announced after this hook, is heard first.
      const isOverPar = puzzle && stars && moves > par;
      setTimeout(announce, 0, sentences(text, Boolean(isOverPar) && t("puzzle.par", { par })));
    }
    lastAnnounced = textKey;
    if (stars) buttons.at(-1)?.focus();
  }

  return { show, close: bar.remove };
}

/**
 * Briefly animates the stars won over the table. They do not block taps.
 * @param {number} stars
 */
export function showStars(stars) {
  if (isMotionReduced()) return;
  const row = html("div", { class: "stars-won", "aria-hidden": "true" }, "★".repeat(stars));
  row.addEventListener("animationend", () => row.remove());
  byId("table").append(row);
}

/** @param {number} stars */
function starRow(stars) {
  const attributes = { class: "stars", role: "img", "aria-label": t("puzzle.stars", { stars }) };
  return html("span", attributes, "★".repeat(stars).padEnd(MAX_STARS, "☆"));
}
