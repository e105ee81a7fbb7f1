/** The guided walk through a game: its states, and what each button does in them. */

import { createPanel } from "./panel.js";
import { screenOf, withHowToMove } from "./screens.js";
import { momentAt, stopsOf, turningPoint } from "./stops.js";

/** @import { Requests, Review, TryResult } from "../../engine/protocol.js" */

/**
 * @typedef {object} WalkState
 * @property {"start" | "browse" | "moment" | "try" | "show" | "why" | "end"} name
 * @property {number} at The moves made in the game under review.
 * @property {number} [made] In `show`: the moves made of the better line.
 * @property {boolean} [isPaused] In `show`: the player steps through it.
 * @property {TryResult} [result] In `try`: the judgement of the moves made so far.
 */

/** Long enough to read a move, and to find its arrow. */
const SHOW_STEP_MS = 2200;
const HOW_TO_MOVE_MS = 5000;

/**
 * @param {import("../../game/page.js").Page} page
 * @param {boolean} hasCoach
 * @param {object} deps
 * @param {import("./screens.js").Coach} deps.coach
 * @param {(theme: string) => unknown} deps.practise
 * @param {() => unknown} deps.playOn
 * @param {() => unknown} deps.askCoach
 */
export function openWalk(page, hasCoach, { coach, practise, playOn, askCoach }) {
  const { engine, board, actions, playFeedback } = page;
  const length = page.state.view?.length ?? 0;
  /** @type {WalkState} */
  let state = { name: "start", at: page.state.view?.moves ?? 0 };
  /** @type {Review | null} */
  let review = null;
  /** The moments that have been visited, and those whose better line has been played. */
  const [visited, shown] = [new Set(), new Set()];
  let unanswered = 0;
  let showTimer = 0;
  /** Runs while the panel says how to move cards. */
  let howToMoveTimer = 0;
  let isOpen = true;

  const panel = createPanel(length, {
    seek,
    step,
    cursor: () => state.at,
    visit: (stop) => go({ ...stop }),
    back: () => go({ ...(stopsOf(review)[stopIndex() - 1] ?? { name: "start", at: state.at }) }),
    next: () => go({ ...nextStop() }),
    tryAgain: () => go({ name: "try", at: momentInHand()?.at ?? state.at }),
    showMe: () => go({ name: "show", at: momentInHand()?.at ?? state.at, made: 0 }),
    check: () => judge({ finished: true }),
    undo: actions.undo,
    practise: () => practise(themeInHand() ?? ""),
    playOn,
    askCoach,
    close: () => engine.send("endReview"),
  });

  /** @param {number} at */
  function seek(at) {
    return go({ name: "browse", at: Math.max(0, Math.min(at, length)) });
  }

  /**
   * Steps through the game or, during Show me, through the better line at the player's own pace.
   * @param {number} by
   */
  function step(by) {
    if (state.name !== "show") return seek(state.at + by);
    const made = Math.max(0, Math.min((state.made ?? 0) + by, betterLength()));
    return go({ name: "show", at: state.at, made, isPaused: true });
  }

  function betterLength() {
    return momentInHand()?.better.steps.length ?? 0;
  }

  /** The moment that Try again and Show me are about. */
  function momentInHand() {
    if (state.name === "start") return turningPoint(review) ?? review?.moments?.[0];
    return state.name === "why" ? turningPoint(review) : momentAt(review, state.at);
  }

  function themeInHand() {
    return review?.moments?.find(({ finding }) => finding)?.finding?.theme;
  }

  /** The index of the stop that the state belongs to: -1 for none, and past the last at the end. */
  function stopIndex() {
    const stops = stopsOf(review);
    if (state.name === "start" || state.name === "browse") return -1;
    if (state.name === "end") return stops.length;
    if (state.name === "why") return stops.findIndex(({ name }) => name === "why");
    return stops.findIndex(({ name, at }) => name === "moment" && at === state.at);
  }

  function unseenStop() {
    return stopsOf(review).find(({ name, at }) => name === "moment" && !visited.has(at));
  }

  /** @returns {WalkState} The next stop or, after the last, any moment that was jumped over. */
  function nextStop() {
    const stops = stopsOf(review);
    const following =
      state.name === "browse" ? stops.find(({ at }) => at >= state.at) : stops[stopIndex() + 1];
    return following ?? unseenStop() ?? { name: "end", at: turningPoint(review)?.at ?? length };
  }

  /**
   * Enters a state. The panel follows once the engine has laid out its cards.
   * @param {WalkState} next
   */
  async function go(next) {
    const { name, at, made = 0 } = next;
    if (state.name === "try" && name !== "try")
      engine.runJob("endTry", {}, { onProgress: update }).then(update);
    state = next;
    clearTimeout(showTimer);
    endHowToMove();
    if (name !== "browse") panel.stopReplay();
    if (["moment", "try", "show"].includes(name)) visited.add(at);
    if (name === "show") shown.add(at);
    // Dragging the slider is faster than the engine, so only the latest position is asked for.
    const isWanted = () => isOpen && state === next;
    unanswered += 1;
    if (name === "try") await engine.send("try", { at });
    else if (name === "show") await engine.send("showBetter", { at, made }, isWanted);
    else await engine.send("seek", { cursor: at }, isWanted);
    unanswered -= 1;
    render();
    if (isWanted() && name === "show" && !next.isPaused && made < betterLength())
      showTimer = window.setTimeout(() => go({ name, at, made: made + 1 }), SHOW_STEP_MS);
  }

  /** @param {Requests["judgeTry"]} request */
  async function judge(request) {
    const judged = state;
    const isWanted = () => isOpen && state === judged;
    const result = await engine.runJob("judgeTry", request, { isWanted });
    if (!result || !isWanted()) return;
    if (result.outcome === "solved" && judged.result?.outcome !== "solved") playFeedback("home");
    judged.result = result;
    render();
  }

  /** @param {Review | null} latest All that the coach has found so far. */
  function update(latest) {
    review = latest ?? review;
    render();
  }

  function sayHowToMove() {
    endHowToMove();
    howToMoveTimer = window.setTimeout(() => {
      endHowToMove();
      render();
    }, HOW_TO_MOVE_MS);
    render();
  }

  function endHowToMove() {
    clearTimeout(howToMoveTimer);
    howToMoveTimer = 0;
  }

  function render() {
    const { view } = page.state;
    if (!isOpen || unanswered > 0 || !view) return;
    const screen = screenOf({
      state,
      review,
      view,
      length,
      coach,
      hasCoach,
      moment: momentInHand(),
      theme: themeInHand(),
      hasUnseen: Boolean(unseenStop()),
      wasShown: shown.has(momentInHand()?.at),
    });
    const worded = howToMoveTimer ? withHowToMove(screen) : screen;
    panel.show(worded, { state, review, stopIndex: stopIndex() });
    mark(screen.marks);
  }

  /** @param {import("./screens.js").Marks} [marks] */
  function mark({ good, bad, tags, subjects = [], holders = [] } = {}) {
    board.marks.highlightMove({ good, bad, tags });
    board.marks.markCards("data-aim", subjects);
    board.marks.markCards("data-holder", holders);
  }

  render();
  return {
    hasCoach,
    update,
    sayHowToMove,
    findings: () => review?.findings,
    /** @param {import("../../game/state.js").Change} change */
    onView({ moved }) {
      if (!moved) return;
      if (state.name === "try" && unanswered === 0) {
        // A search takes a while, and meanwhile its last answer may be false.
        if (momentInHand()?.kind !== "mistake") delete state.result;
        judge({});
      }
      render();
    },
    close() {
      isOpen = false;
      clearTimeout(showTimer);
      mark();
      panel.close();
    },
  };
}
