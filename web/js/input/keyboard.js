/** The whole game by keyboard. The list of keys that players see is in features/help. */

import { HOME, stopsOf } from "../board/names.js";
import { takes } from "../game/state.js";
import { t } from "../text/translate.js";
import { announce } from "../widgets/announcer.js";
import { isDialogOpen } from "../widgets/dialog.js";
import { focusBoard } from "../widgets/focus.js";
import { showNotice } from "../widgets/notices.js";
import { keyName } from "./key-names.js";
import { describeLegalMoves } from "./target-words.js";

/** @import { Shown } from "../board/geometry.js" */

/**
 * @param {import("../game/page.js").Page} page
 * @param {object} needs
 * @param {ReturnType<typeof import("./kin.js").createKin>} needs.kin
 * @param {import("./selection.js").Selection} needs.selection
 * @param {(command: "undo" | "redo") => unknown} needs.repeat
 * @param {() => void} needs.cancelPress
 * @param {Record<string, () => unknown>} needs.shortcuts
 */
export function listenToKeys(
  { state, board, actions },
  { kin, selection, repeat, cancelPress, shortcuts },
) {
  const { draw, undo, redo, newDeal, moveCards } = actions;
  const { activate, deselect, pickUp, playOf, press, topOf } = selection;

  /** Keys that work wherever the focus is, outside dialogs. @type {Record<string, () => unknown>} */
  const gameKeys = {
    d: draw,
    u: undo,
    z: undo,
    r: redo,
    y: redo,
    n: newDeal,
    l: readLegalMoves,
    ...shortcuts,
  };

  /** Keys that act on the place in focus. @type {Record<string, (stop: string, shown: Shown) => unknown>} */
  const placeKeys = {
    Enter: press,
    " ": (stop) => activate(topOf(stop), { select: true }),
    ArrowLeft: (stop, shown) => focusStop(stopBeside(stop, shown, -1)),
    ArrowRight: (stop, shown) => focusStop(stopBeside(stop, shown, 1)),
    ArrowUp: (stop, shown) => resizeRun(stop, 1) || focusStop(stopAbove(stop, shown)),
    ArrowDown: (stop, shown) => resizeRun(stop, -1) || focusStop(stopBelow(stop, shown)),
    Home: (_, { view }) => focusStop(view.piles[0]),
    End: (_, { view }) => focusStop(view.piles.at(-1)),
    f: (stop) => stop !== "stock" && moveCards(selection.held() ?? topOf(stop), HOME),
    t: (stop, { view }) => kin.mark(view.places[stop]?.at(-1)?.[0] ?? null),
  };

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (isDialogOpen() || event.altKey) return;
    const key = keyName(event);
    if (key === "Escape") {
      if (selection.held()) announce(t("input.putBack"));
      cancelPress();
      kin.mark(null);
      return deselect();
    }
    const action = actionFor(event, key);
    if (!action) return;
    event.preventDefault();
    // Holding a key may run through the history or the piles, but not through the stock.
    if (!event.repeat || key.startsWith("Arrow")) action();
    else if (action === undo || action === redo) repeat(action === undo ? "undo" : "redo");
  }

  /**
   * @param {KeyboardEvent} event
   * @param {string} key
   */
  function actionFor(event, key) {
    if (event.ctrlKey || event.metaKey) {
      if (key === "z") return event.shiftKey ? redo : undo;
      return key === "y" ? redo : undefined;
    }
    const [stop, shown] = [stopOf(event.target), board.shown()];
    if (stop && shown && key in placeKeys) return () => placeKeys[key]?.(stop, shown);
    // A dialog hands the focus back to its button, where arrows would otherwise do nothing.
    const usesArrows = event.target instanceof Element && event.target.matches("input, select");
    return key.startsWith("Arrow") && !usesArrows ? focusBoard : gameKeys[key];
  }

  /** @param {string | undefined} stop */
  function focusStop(stop) {
    kin.mark(null);
    if (stop) board.places.placeElement(stop).focus();
  }

  /**
   * With cards picked up from this pile, takes one more of its run or one fewer.
   * @param {string} stop
   * @param {number} change
   */
  function resizeRun(stop, change) {
    const held = selection.held();
    const resized = held?.from === stop && { from: stop, count: held.count + change };
    if (!resized || !playOf(resized)) return false;
    pickUp(resized);
    return true;
  }

  function readLegalMoves() {
    const { view } = state;
    if (view && takes(state, "move"))
      showNotice("legal", describeLegalMoves(view), { untilMove: true });
  }

  document.addEventListener("keydown", onKey);
  board.element.addEventListener("focusin", ({ target }) => {
    const stop = stopOf(target);
    if (stop) board.places.setTabStop(stop);
  });
  // A screen reader may press a place with a bare click, which comes with no pointer events.
  let lastPointerUp = -Infinity;
  board.element.addEventListener("pointerup", (event) => {
    lastPointerUp = event.timeStamp;
  });
  board.element.addEventListener("click", (event) => {
    const stop = stopOf(event.target);
    if (stop && event.timeStamp - lastPointerUp > 500) press(stop);
  });
}

/** @param {EventTarget | null} target */
function stopOf(target) {
  return target instanceof HTMLElement ? target.dataset.stop : undefined;
}

/** @type {(stop: string, shown: Shown, step: number) => string | undefined} */
function stopBeside(stop, { view }, step) {
  const stops = stopsOf(view);
  return stops.at((stops.indexOf(stop) + step) % stops.length);
}

/** @type {(stop: string, shown: Shown) => string} */
function stopAbove(stop, { view: { piles }, layout }) {
  return stop === "stock" ? "waste" : (piles[piles.indexOf(stop) - layout.firstRow] ?? HOME);
}

/** @type {(stop: string, shown: Shown) => string | undefined} */
function stopBelow(stop, { view: { piles }, layout }) {
  if (stop === HOME) return piles[0];
  if (!piles.includes(stop)) return "stock";
  return piles[piles.indexOf(stop) + layout.firstRow] ?? "waste";
}
