/** The text shown for an exercise, which is a puzzle or a lesson. */

import { isFoundation } from "../../board/place-names.js";
import { gradeName } from "../../text/engine-text.js";
import { phraseSeries, showDate } from "../../text/format.js";
import { lookUp, phrase, t } from "../../text/translate.js";

/** @import { PuzzleHint, Exercise, View } from "../../engine/protocol.js" */

/** @param {Exercise} exercise */
export function exerciseName({ puzzle, lesson }) {
  if (lesson) return t("lesson.name", lesson);
  if (!puzzle) return "";
  const name = puzzle.date
    ? t("puzzle.dailyName", { date: showDate(puzzle.date, { day: "numeric", month: "short" }) })
    : t("puzzle.name", { number: String(puzzle.number) });
  return t("game.graded", { name, grade: gradeName(puzzle.grade) });
}

/**
 * Returns an exercise's caption: its task, the response to a wrong move, or the result.
 * @param {Exercise} exercise
 * @param {number} moves
 */
export function caption({ goal, standing, stars, lesson }, moves) {
  if (lesson?.slip) return phrase(`lesson.slip.${lesson.slip.kind}`, lesson.slip);
  if (lesson && stars) return phrase(`lesson.done.${lesson.name}`);
  if (lesson) return lookUp(`lesson.task.${lesson.name}`, lesson.cards) ?? "";
  if (stars) return phrase("puzzle.solved", { stars, moves });
  return phrase(`puzzle.goal.${goal.kind}`, { ...goal, left: Math.abs(goal.count - standing) });
}

/**
 * Returns a tip for keyboard users in the first lesson, whose text mentions only tapping.
 * @param {Exercise} exercise
 */
export function keyboardTip({ lesson, stars }) {
  const usesKeys = document.activeElement?.matches(":focus-visible");
  return usesKeys && lesson?.number === 1 && !lesson.slip && !stars && t("lesson.keys");
}

/**
 * Describes a clue, which is one stage of an exercise's hint.
 * @param {PuzzleHint} clue
 * @param {View} view
 */
export function describePuzzleHint({ stage, places, move }, view) {
  if (stage === "card") return phrase("clue.card", { card: move?.card ?? "" });
  if (stage === "move" && move) {
    const isHome = isFoundation(move.to);
    const onto = view.places[move.to]?.at(-1)?.[1] ?? "";
    const kind = !move.card ? "draw" : isHome ? "home" : onto ? "build" : "space";
    return phrase("clue.move", { kind, card: move.card ?? "", onto });
  }
  if (stage !== "aim" || !view.exercise) return phrase("clue.back");
  const cards = phraseSeries(
    places.map((place) => [{ card: view.places[place]?.at(-1)?.[1] ?? "" }]),
  );
  return phrase(`clue.aim.${view.exercise.goal.kind}`, { count: places.length, cards });
}
