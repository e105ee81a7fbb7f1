/** Puzzles and lessons: opening them, showing their hints, and storing progress. */

import { gameAndVariant, refusalText } from "../../text/engine-text.js";
import { isoDate } from "../../text/format.js";
import { t } from "../../text/translate.js";
import { announce } from "../../widgets/announcer.js";
import { menuItem } from "../../widgets/controls.js";
import { openExercisePanel } from "./exercise-panel.js";
import { describePuzzleHint } from "./exercise-text.js";
import { goalCards } from "./goal-cards.js";
import { createProgress } from "./progress.js";
import { createPuzzleList } from "./puzzle-list.js";
import { openPuzzleMenu } from "./puzzle-menu.js";

/** @import { PuzzleHint, Reply, Requests } from "../../engine/protocol.js" */
/** @import { Hooks, Page } from "../../game/page.js" */

/**
 * @param {Page} page
 * @param {object} deps
 * @param {import("./exercise-text.js").CoachWords} deps.coach
 * @param {() => unknown} deps.share
 * @param {() => void} deps.onProgress
 */
export function createLearn(page, { coach, share, onProgress }) {
  const { state, engine, board, messageLine } = page;
  const progress = createProgress(page, onProgress);
  const { markCards } = board.marks;
  /** @type {ReturnType<typeof openExercisePanel> | null} */
  let panel = null;
  let shownId = "";

  /** @param {Promise<Reply>} sent */
  async function open(sent) {
    if (state.engine !== "ready") messageLine.say(t("puzzle.opening"), { stay: true });
    const { error } = await sent;
    if (error && error.code !== "wrong_mode") messageLine.say(refusalText(error));
  }

  /** @param {Requests["puzzle"]} which */
  const openPuzzle = (which) =>
    open(engine.send("puzzle", { ...which, progress: progress.stored() }));
  const openLesson = (/** @type {number} */ number) => open(engine.send("lesson", { number }));
  const practise = (/** @type {string | undefined} */ theme = undefined) => openPuzzle({ theme });
  const playToday = () => openPuzzle({ date: isoDate(new Date()) });
  const buildList = createPuzzleList(page, { storedProgress: progress.stored, openPuzzle });
  const openList = () => openPuzzleMenu({ progress, buildList, practise, playToday });

  async function leave() {
    const { error, view } = await engine.send("endPuzzle");
    if (!error) announce(gameAndVariant(view));
  }

  function next() {
    const { lesson, puzzle } = state.view?.exercise ?? {};
    return lesson ? openLesson(lesson.number + 1) : practise(puzzle?.theme ?? undefined);
  }

  /** Opens the puzzle anew, since a Restart would still count its hints. */
  function tryAgain() {
    const { number, date, theme } = state.view?.exercise?.puzzle ?? {};
    return openPuzzle({ number, date: date ?? undefined, theme: theme ?? undefined });
  }

  async function showPuzzleHint() {
    const reply = await engine.send("puzzleHint");
    const [clue, { view }] = [/** @type {PuzzleHint} */ (reply), reply];
    if (reply.error || !view.exercise) return;
    const piles = clue.places.flatMap((place) => view.places[place] ?? []);
    const isCard = clue.stage === "card" && clue.move;
    markCards("data-clue", isCard ? [isCard.id] : piles.map(([id]) => id));
    board.marks.highlightMove({ good: clue.stage === "move" ? clue.move : null });
    messageLine.clear();
    panel?.showHint(describePuzzleHint(clue, view.exercise.goal, coach));
    progress.sync();
  }

  /** @type {Hooks["onView"]} */
  const onView = (view, { moved, steps }) => {
    const { exercise } = view;
    if (!moved || !(exercise || panel)) return;
    const isNew = view.id !== shownId;
    shownId = view.id;
    markCards("data-clue", []);
    markCards("data-goal", goalCards(view));
    if (!exercise) {
      panel?.close();
      panel = null;
      return;
    }
    const comesFromOtherGame = !panel && exercise.ownGameHasOtherRules;
    panel ??= openExercisePanel(page, { next, tryAgain, openList, leave, share });
    panel.show(view, exercise, isNew, comesFromOtherGame && t("puzzle.lucasRules"));
    // A reload restores a solved exercise, which must not be celebrated again.
    if (isNew) return;
    if (exercise.stars) page.playFeedback("win");
    if (exercise.stars || view.moves === steps?.length) progress.sync();
  };

  return {
    onView,
    progress,
    showPuzzleHint,
    practise,
    playToday,
    lesson: { label: t("lesson.title"), run: () => openLesson(progress.latest()?.lesson ?? 1) },
    menuItem: menuItem("puzzle", t("puzzles.title"), openList),
  };
}
