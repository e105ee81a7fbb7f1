/** Holding Undo or Redo repeats it, and stops at either end of the game. */

import { accepts } from "../game/state.js";
import { HOLD_MS } from "./gestures.js";

const MAX_INTERVAL_MS = 160;
/** The second step comes when a press stops being a tap. */
const FIRST_WAIT_MS = HOLD_MS - MAX_INTERVAL_MS;
const MIN_INTERVAL_MS = 45;
const SPEED_UP = 0.9;

/**
 * Makes the Undo and Redo buttons repeat while held, and returns the function that takes one step.
 * @param {import("../game/page.js").Page} page
 */
export function createHoldToRepeat({ state, engine }) {
  /** @type {{timer: number} | null} */
  let hold = null;
  let ignoreNextClick = false;

  /**
   * Returns whether there is a move to undo or redo. Going further, as Undo does past a Restart,
   * needs a separate press.
   * @param {"undo" | "redo"} command
   */
  function canStep(command) {
    const { view } = state;
    if (!view || !accepts(state, command)) return false;
    return command === "undo" ? view.undo === "move" : view.moves < view.length;
  }

  /** @param {"undo" | "redo"} command */
  function repeat(command) {
    return engine.send(command, {}, () => canStep(command));
  }

  /** @param {PointerEvent} event */
  function press(event) {
    release();
    ignoreNextClick = false;
    const tool = event.target instanceof Element && event.target.closest(".tool-undo, .tool-redo");
    if (!tool || event.button !== 0) return;
    const command = tool.matches(".tool-undo") ? "undo" : "redo";
    const held = { timer: window.setTimeout(step, FIRST_WAIT_MS, MAX_INTERVAL_MS) };
    hold = held;
    tool.addEventListener("pointerleave", release, { once: true });

    /** @param {number} wait */
    async function step(wait) {
      if (!canStep(command)) return;
      ignoreNextClick = true;
      await repeat(command);
      if (hold === held)
        held.timer = window.setTimeout(step, wait, Math.max(MIN_INTERVAL_MS, wait * SPEED_UP));
    }
  }

  function release() {
    clearTimeout(hold?.timer);
    hold = null;
  }

  /** @param {MouseEvent} event The click that ends a hold must not take an extra step. */
  function onClick(event) {
    if (ignoreNextClick && event.detail > 0) event.stopPropagation();
    ignoreNextClick = false;
  }

  addEventListener("pointerdown", press);
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, release, true);
  addEventListener("blur", release);
  addEventListener("click", onClick, true);
  addEventListener("contextmenu", (event) => hold && event.preventDefault());
  return repeat;
}
