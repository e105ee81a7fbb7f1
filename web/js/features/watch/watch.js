/** Watch: the solver plays the game to its end. The bar is open while the engine is in that mode. */

import { accepts } from "../../game/state.js";
import { t } from "../../text/translate.js";
import { showBar } from "../../widgets/bar.js";
import { button, menuItem, tool, withKey } from "../../widgets/controls.js";
import { DIALOG_CHANGE, isDialogOpen } from "../../widgets/dialog.js";
import { swapButtons } from "../../widgets/focus.js";
import { createWakeLock } from "./wake-lock.js";

/** @import { Hint } from "../../engine/protocol.js" */
/** @import { Hooks, Page } from "../../game/page.js" */

/**
 * @typedef {object} Coach
 * @property {(isWanted: () => boolean) => Promise<Hint | null>} winningHint
 * @property {(hint: Hint) => void} presentHint
 * @property {(hint: Hint) => import("../../text/translate.js").Text} describeAim
 */

const SPEEDS = [1, 2, 4, 8];
const STEP_MS = 800;

/**
 * @param {Page} page
 * @param {{coach: Coach, playOn(): Promise<boolean>}} deps
 */
export function createWatch(page, { coach, playOn }) {
  const { state, engine } = page;
  /** @type {ReturnType<typeof openBar> | null} */
  let bar = null;

  async function start() {
    if (bar) return bar.resume();
    // From a review, the solver plays what is on screen, so that must become the player's game.
    if (!accepts(state, "playOn") || (await playOn())) engine.send("watch");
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
    state.view?.state !== "won" && !state.view?.exercise && state.view?.mode !== "trying";
  return { onView, menuItem: menuItem("play", t("watch.menu"), start, isEnabled) };
}

/**
 * @param {Page} page
 * @param {Coach} coach
 */
function openBar({ engine, actions, messageLine }, coach) {
  let [speedIndex, timer, isPaused, isStepping] = [0, 0, false, false];
  let clearCaption = () => {};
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
    keepAwake(!paused);
    clearTimeout(timer);
    if (paused) return swapButtons(pause, resume);
    swapButtons(resume, pause);
    step();
  }

  async function step() {
    if (isStepping) return;
    isStepping = true;
    const hint = await coach.winningHint(isOpen);
    if (!isOpen()) return;
    if (hint?.outlook !== "winnable") {
      await engine.send("stopWatching");
      return hint && coach.presentHint(hint);
    }
    // A dialog may have opened, or the tab been hidden, during the search.
    const isVisible = isTableVisible();
    if (isVisible) await actions.play(engine.send("solverMove"));
    isStepping = false;
    if (!isOpen()) return;
    if (isVisible) clearCaption = messageLine.say(coach.describeAim(hint), { silent: true });
    scheduleStep();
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
      // The caption describes the last move, and would now read as advice for the next.
      clearCaption();
      remove();
    },
  };
}

function isTableVisible() {
  return !isDialogOpen() && !document.hidden;
}
