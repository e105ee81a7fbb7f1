/** Holding Undo or Redo runs through the moves, and stops at either end of the game. */

import { takes } from "../game/state.js";

const FIRST_WAIT_MS = 450;
const SLOWEST_MS = 160;
const FASTEST_MS = 45;
const QUICKENING = 0.9;

/** @param {import("../game/page.js").Page} page */
export function createRepeating({ state, engine }) {
  /** @type {{timer: number} | null} */
  let hold = null;
  let dropsClick = false;

  /**
   * Going further, as Undo does past a Restart, takes a press of its own.
   * @param {"undo" | "redo"} command
   */
  function hasMoveTo(command) {
    const { view } = state;
    if (!view || !takes(state, command)) return false;
    return command === "undo" ? view.undo === "move" : view.moves < view.length;
  }

  /** @param {"undo" | "redo"} command */
  function repeat(command) {
    return engine.send(command, {}, () => hasMoveTo(command));
  }

  /** @param {PointerEvent} event */
  function press(event) {
    release();
    dropsClick = false;
    const tool = event.target instanceof Element && event.target.closest(".tool-undo, .tool-redo");
    if (!tool || event.button !== 0) return;
    const command = tool.matches(".tool-undo") ? "undo" : "redo";
    const held = { timer: window.setTimeout(step, FIRST_WAIT_MS, SLOWEST_MS) };
    hold = held;
    tool.addEventListener("pointerleave", release, { once: true });

    /** @param {number} wait */
    async function step(wait) {
      if (!hasMoveTo(command)) return;
      dropsClick = true;
      await repeat(command);
      if (hold === held)
        held.timer = window.setTimeout(step, wait, Math.max(FASTEST_MS, wait * QUICKENING));
    }
  }

  function release() {
    clearTimeout(hold?.timer);
    hold = null;
  }

  /** @param {MouseEvent} event The click that ends a hold must not take one step more. */
  function onClick(event) {
    if (dropsClick && event.detail > 0) event.stopPropagation();
    dropsClick = false;
  }

  addEventListener("pointerdown", press);
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, release, true);
  addEventListener("blur", release);
  addEventListener("click", onClick, true);
  addEventListener("contextmenu", (event) => hold && event.preventDefault());
  return repeat;
}
