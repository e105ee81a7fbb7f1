/** The docked panel of a puzzle or a lesson: its goal, its hint, and what to do once it is solved. */

import { phrase, sentences, t } from "../../text/translate.js";
import { announce } from "../../widgets/announcer.js";
import { showBar } from "../../widgets/bar.js";
import { button, withKey } from "../../widgets/controls.js";
import { hideDock, showDock } from "../../widgets/dock.js";
import { byId, html, setChildren, setText } from "../../widgets/dom.js";
import { focusBoard } from "../../widgets/focus.js";
import { renderText } from "../../widgets/render-text.js";
import { exerciseDetail, exerciseHeading, exerciseName, keyboardTip } from "./exercise-text.js";
import { MAX_STARS, starRow } from "./stars.js";

/** @import { Exercise, View } from "../../engine/protocol.js" */
/** @import { Text } from "../../text/translate.js" */

/**
 * Opens the panel, and returns the functions that update and close it.
 * @param {import("../../game/page.js").Page} page
 * @param {Record<"next" | "tryAgain" | "openList" | "leave" | "share", () => unknown>} deps
 */
export function openExercisePanel({ actions, state }, { next, tryAgain, openList, leave, share }) {
  const name = html("div", { class: "exercise-name" });
  const bar = showBar({ name: "exercise-bar", label: t("puzzle.bar"), gauge: name });
  const [heading, detail, hint] = [html("h2", {}), html("p", {}), html("p", { class: "clue" })];
  const leaveButton = withKey(button(t("puzzle.close"), leave, "exercise-leave"), "Escape");
  const text = html("div", { class: "exercise-text" }, leaveButton, heading, detail, hint);
  const buttonRow = html("div", { class: "exercise-buttons" });
  const panel = html("div", { class: "exercise", "data-fit": 0 }, text, buttonRow);
  let lastShown = "";

  /** Undoes the lesson's first wrong move, and any moves made after it. */
  async function takeBack() {
    for (let left = state.view?.moves ?? 0; left && state.view?.exercise?.lesson?.slip; left--)
      await actions.undo();
  }

  /** @param {Exercise} exercise */
  function buttonsFor({ stars, lesson, puzzle }) {
    if (lesson?.slip) return [button(t("lesson.takeBack"), takeBack, "primary")];
    if (!stars) return [];
    if (lesson && lesson.number === lesson.count)
      return [button(t("lesson.play"), leave, "primary")];
    if (lesson) return [button(t("puzzle.next"), next, "primary")];
    const isPerfect = stars === MAX_STARS;
    return [
      ...(isPerfect ? [] : [button(t("puzzle.tryAgain"), tryAgain)]),
      ...(puzzle?.date ? [button(t("share.title"), share)] : []),
      ...(isPerfect && !puzzle?.date ? [button(t("puzzle.all"), openList)] : []),
      button(t("puzzle.next"), next, "primary"),
    ];
  }

  /**
   * @param {View} view
   * @param {Exercise} exercise
   * @param {boolean} isNew
   * @param {string | false} note It follows the task, until the first move.
   */
  function show({ moves }, exercise, isNew, note) {
    const { stars, puzzle } = exercise;
    const hadFocus = panel.contains(document.activeElement);
    if (hadFocus || (isNew && state.engine === "ready")) focusBoard();
    setText(name, exerciseName(exercise));
    showHint("");
    const title = exerciseHeading(exercise, moves);
    const words = sentences(exerciseDetail(exercise), keyboardTip(exercise), note);
    const shown = JSON.stringify([title, words]);
    if (shown === lastShown && !isNew) return;
    lastShown = shown;
    const buttons = buttonsFor(exercise);
    setChildren(heading, puzzle && stars > 0 && starRow(stars), renderText(title));
    setChildren(detail, renderText(words));
    buttonRow.replaceChildren(...buttons);
    byId("app").dataset.exercise = puzzle ? "puzzle" : "lesson";
    showDock(panel, { label: t("puzzle.bar"), keepsToolbar: buttons.length === 0 });
    const spoken = sentences(puzzle && phrase("puzzle.heading", { heading: title }), words);
    if (isNew) announce(exerciseName(exercise));
    // Deferred, so that the move itself, which is announced after this hook, is heard first.
    setTimeout(announce, 0, spoken);
    if (stars) buttons.at(-1)?.focus();
  }

  /** @param {Text} words */
  function showHint(words) {
    if (words || hint.hasChildNodes()) setChildren(hint, words && renderText(words));
    if (words) announce(words);
  }

  function close() {
    bar.remove();
    if (panel.isConnected) hideDock();
    delete byId("app").dataset.exercise;
  }

  return { show, showHint, close };
}
