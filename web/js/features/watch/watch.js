/** Watch: the solver plays the game to its end. The bar is open while the engine is in that mode. */

import { accepts, isDeadEnd } from "../../game/state.js";
import { phrase, t } from "../../text/translate.js";
import { showBar } from "../../widgets/bar.js";
import { button, menuItem, tool, withKey } from "../../widgets/controls.js";
import { DIALOG_CHANGE, isDialogOpen } from "../../widgets/dialog.js";
import { swapButtons } from "../../widgets/focus.js";
import { createWakeLock } from "./wake-lock.js";

/** @import { Hint, Step } from "../../engine/protocol.js" */
/** @import { Hooks, Page } from "../../game/page.js" */

/**
 * @typedef {object} Coach
 * @property {(isWanted: () => boolean) => Promise<Hint | null>} winningHint
 * @property {(hint: Hint) => void} presentHint
 * @property {() => () => void} sayIfStarting
 * @property {(hint: Hint) => import("../../text/translate.js").Text} describeAdvice
 * @property {(step: Step) => import("../../text/translate.js").Text} describeStep
 */

const SPEEDS = [1, 2, 4, 8];
const STEP_MS = 800;

/**
 * @param {Page} page
 * @param {{coach: Coach, playOn(): Promise<boolean>, showDeadEnd(): boolean}} deps
 */
export function createWatch(page, { coach, playOn, showDeadEnd }) {
  const { state, engine } = page;
  /** @type {ReturnType<typeof openBar> | null} */
  let bar = null;

  async function start() {
    if (bar) return bar.resume();
    // From a review, the solver plays what is on screen, so that must become the player's game.
    if (accepts(state, "playOn") && !(await playOn())) return;
    if (showDeadEnd()) return;
    const clearMessage = coach.sayIfStarting();
    await engine.send("watch");
    clearMessage();
  }

  /** @type {Hooks["onView"]} */
  const onView = ({ mode }) => {
    if (mode === "watching") bar ??= openBar(page, coach);
    else {
      bar?.close();
      bar = null;
    }
  };

  const isEnabled = () =>
    state.view?.state !== "won" &&
    !isDeadEnd(state) &&
    !state.view?.exercise &&
    state.view?.mode !== "trying";
  return { onView, menuItem: menuItem("play", t("watch.menu"), start, isEnabled) };
}

/**
 * @param {Page} page
 * @param {Coach} coach
 */
function openBar({ engine, actions, messageLine }, coach) {
  let [speedIndex, timer, isPaused, isStepping] = [0, 0, false, false];
  /** False if Pause was pressed after the step began, which a long search leaves time for. */
  let isMoveWanted = false;
  let clearCaption = () => {};
  /** The hint for the cards on the table, once it has been asked for. @type {Promise<Hint | null> | undefined} */
  let nextHint;
  const keepAwake = createWakeLock();
  const speedLabel = () => t("watch.speed", { speed: SPEEDS[speedIndex] ?? 1 });
  const resume = tool("play", t("watch.play"), () => setPaused(false));
  const pause = tool("pause", t("watch.pause"), () => setPaused(true));
  const speedButton = button(speedLabel(), () => {
    speedIndex = (speedIndex + 1) % SPEEDS.length;
    speedButton.textContent = speedLabel();
  });
  const stepButton = tool("right", t("watch.step"), () => {
    setPaused(true);
    step();
  });
  const takeOver = button(t("watch.takeOver"), () => engine.send("stopWatching"), "primary");
  const controls = [resume, pause, stepButton, speedButton, withKey(takeOver, "Escape")];
  const { element, remove } = showBar({ name: "watch", label: t("watch.name"), controls });
  const isOpen = () => element.isConnected;

  /** @param {boolean} paused */
  function setPaused(paused) {
    isPaused = paused;
    isMoveWanted = false;
    keepAwake(!paused);
    clearTimeout(timer);
    if (paused) return swapButtons(pause, resume);
    swapButtons(resume, pause);
    step();
  }

  async function step() {
    isMoveWanted = true;
    if (isStepping) return;
    isStepping = true;
    nextHint ??= lookAhead();
    if (!(await nextHint) || !isOpen()) return;
    // A dialog may have opened, or the tab been hidden, during the search.
    if (isMoveWanted && isTableVisible()) {
      await actions.play(engine.send("solverMove"));
      if (!isOpen()) return;
      nextHint = lookAhead();
    }
    isStepping = false;
    scheduleStep();
  }

  /** Captions the move to come, or ends the watch if no win is known. */
  async function lookAhead() {
    const hint = await coach.winningHint(isOpen);
    if (!isOpen()) return null;
    if (hint?.outlook !== "winnable" || !hint.move) {
      await engine.send("stopWatching");
      if (hint) coach.presentHint(hint);
      return null;
    }
    const isPlainDraw = !hint.move.card && !hint.peeks;
    const advice = isPlainDraw ? coach.describeStep(hint.move) : coach.describeAdvice(hint);
    clearCaption = messageLine.say(phrase("watch.next", { advice }), { stay: true, silent: true });
    return hint;
  }

  /** Waits while the table is not visible, which also leaves the engine free for a dialog's jobs. */
  function scheduleStep() {
    clearTimeout(timer);
    const isPlaying = !isPaused && isTableVisible();
    keepAwake(isPlaying);
    if (isPlaying) timer = window.setTimeout(step, STEP_MS / (SPEEDS[speedIndex] ?? 1));
  }

  document.addEventListener("visibilitychange", scheduleStep);
  addEventListener(DIALOG_CHANGE, scheduleStep);
  setPaused(false);
  pause.focus();
  return {
    resume: () => setPaused(false),
    close() {
      keepAwake(false);
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", scheduleStep);
      removeEventListener(DIALOG_CHANGE, scheduleStep);
      clearCaption();
      remove();
    },
  };
}

function isTableVisible() {
  return !isDialogOpen() && !document.hidden;
}
