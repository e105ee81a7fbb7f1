/** The text shown for an exercise, which is a puzzle or a lesson. */

import { gradeName } from "../../text/engine-text.js";
import { phraseSeries, showDate } from "../../text/format.js";
import { lookUp, phrase, sentences, t } from "../../text/translate.js";

/** @import { Exercise, ListedPuzzle, NamedCard, PuzzleHint, Step } from "../../engine/protocol.js" */
/** @import { Text } from "../../text/translate.js" */

/**
 * @typedef {object} CoachWords The words of ordinary hints, which an exercise's hints share.
 * @property {(step: Step) => Text} describeStep
 * @property {(card: NamedCard) => Text} whichTwin
 */

/** @param {{number: number, grade: ListedPuzzle["grade"], date?: string | null}} puzzle */
export function puzzleName({ number, grade, date }) {
  const name = date
    ? t("puzzle.dailyName", { date: showDate(date, { day: "numeric", month: "short" }) })
    : t("puzzle.name", { number: String(number) });
  return t("game.graded", { name, grade: gradeName(grade) });
}

/** @param {Exercise} exercise */
export function exerciseName({ puzzle, lesson }) {
  if (lesson) return t("lesson.name", lesson);
  return puzzle ? puzzleName(puzzle) : "";
}

/**
 * Returns a goal in a few words.
 * @param {Exercise["goal"]} goal
 * @param {number} currentCount The table's count of what the goal counts.
 */
export function goalText({ kind, count, card }, currentCount) {
  const left = Math.abs(count - currentCount);
  if (kind === "waste") return phrase("puzzle.task.waste", { left });
  if (kind === "empty_piles") return phrase("puzzle.task.empty_piles", { count });
  const copies = count === 1 ? "one" : left === 1 ? "other" : "both";
  return phrase("puzzle.task.home", { card, copies });
}

/**
 * Returns a puzzle's goal, or its result once it is solved. A lesson has no heading.
 * @param {Exercise} exercise
 * @param {number} moves
 */
export function exerciseHeading({ goal, currentCount, stars, puzzle }, moves) {
  if (!puzzle) return "";
  return stars ? phrase("puzzle.result", { stars, moves }) : goalText(goal, currentCount);
}

/**
 * Returns the text under the heading: the task, the answer to a wrong move, or the idea.
 * @param {Exercise} exercise
 */
export function exerciseDetail({ stars, par, lesson, puzzle }) {
  if (lesson?.slip) return phrase(`lesson.slip.${lesson.slip.kind}`, lesson.slip);
  if (lesson && stars) return phrase(`lesson.done.${lesson.name}`);
  if (lesson) return lookUp(`lesson.task.${lesson.name}`, lesson.cards) ?? "";
  if (!stars) return phrase("puzzle.brief", { par });
  const idea = puzzle?.idea && phrase(`puzzle.idea.${puzzle.idea.kind}`, puzzle.idea);
  return sentences(stars === 1 && phrase("puzzle.fewest", { par }), idea);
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
 * @param {Exercise["goal"]} goal
 * @param {CoachWords} coach
 */
export function describePuzzleHint({ stage, tops, move }, goal, { describeStep, whichTwin }) {
  if (stage === "move" && move) return describeStep(move);
  if (stage === "card" && move?.what)
    return phrase("clue.nextCard", { card: move.what.card, which: whichTwin(move.what) });
  if (stage !== "aim") return phrase("clue.back");
  const cards = phraseSeries(tops.map((top) => [{ card: top.card }, whichTwin(top)].flat()));
  return phrase(`clue.aim.${goal.kind}`, { count: tops.length, cards });
}
