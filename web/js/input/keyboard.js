/** Keyboard play. The list of keys that players see is in features/help. */

import { HOME, keyboardStops } from "../board/place-names.js";
import { accepts } from "../game/state.js";
import { t } from "../text/translate.js";
import { announce } from "../widgets/announcer.js";
import { isDialogOpen } from "../widgets/dialog.js";
import { focusBoard } from "../widgets/focus.js";
import { showNotice } from "../widgets/notices.js";
import { keyName } from "./key-names.js";
import { describeLegalMoves } from "./legal-moves-text.js";
import { buttonFor, leaveMode } from "./mode-buttons.js";

/** @import { Shown } from "../board/geometry.js" */

/**
 * Adds the keyboard listeners, and handles a screen reader's clicks on places.
 * @param {import("../game/page.js").Page} page
 * @param {object} deps
 * @param {ReturnType<typeof import("./related-cards.js").createRelatedCards>} deps.relatedCards
 * @param {import("./selection.js").Selection} deps.selection
 * @param {(command: "undo" | "redo") => unknown} deps.repeat
 * @param {ReturnType<typeof import("./gestures.js").createGestures>} deps.gestures
 * @param {Record<string, () => unknown>} deps.shortcuts
 */
export function listenToKeys(
  { state, board, actions },
  { relatedCards, selection, repeat, gestures, shortcuts },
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
    " ": (stop) => activate(topOf(stop), { select: true, isKey: true }),
    ArrowLeft: (stop, shown) => focusStop(stopBeside(stop, shown, -1)),
    ArrowRight: (stop, shown) => focusStop(stopBeside(stop, shown, 1)),
    ArrowUp: (stop, shown) => resizeRun(stop, 1) || focusStop(stopAbove(stop, shown)),
    ArrowDown: (stop, shown) => resizeRun(stop, -1) || focusStop(stopBelow(stop, shown)),
    Home: (_, { view }) => focusStop(view.piles[0]),
    End: (_, { view }) => focusStop(view.piles.at(-1)),
    f: (stop) => stop !== "stock" && moveCards(selection.held() ?? topOf(stop), HOME),
    t: (stop, { view }) => relatedCards.mark(view.places[stop]?.at(-1)?.[0] ?? null),
  };

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (isDialogOpen() || event.altKey) return;
    const key = keyName(event);
    if (key === "Escape") return event.repeat || putBackOrLeave();
    const action = actionFor(event, key);
    if (!action) return;
    event.preventDefault();
    // Auto-repeat applies to the arrows, Undo and Redo, but never to drawing or other actions.
    if (!event.repeat || key.startsWith("Arrow")) action();
    else if (action === undo || action === redo) repeat(action === undo ? "undo" : "redo");
  }

  /** Puts back the cards in the hand. With none, leaves the mode. */
  function putBackOrLeave() {
    if (selection.held()) announce(t("input.putBack"));
    else if (!gestures.isDragging()) leaveMode();
    gestures.cancel();
    relatedCards.mark(null);
    deselect();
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
    const usesArrows = event.target instanceof Element && event.target.matches("input, select");
    const isArrow = key.startsWith("Arrow") && !usesArrows;
    // Where no card can be played, the arrows step even from a pile, unless Shift is held.
    const isAmongPlaces = stop && (accepts(state, "tap") || event.shiftKey);
    const step = isArrow && !isAmongPlaces && buttonFor(key);
    if (step) return () => step.click();
    if (stop && shown && key in placeKeys) return () => placeKeys[key]?.(stop, shown);
    // A closed dialog returns the focus to its button, where the arrows would otherwise do nothing.
    return isArrow ? focusBoard : gameKeys[key];
  }

  /** @param {string | undefined} stop */
  function focusStop(stop) {
    relatedCards.mark(null);
    if (stop) board.places.placeElement(stop).focus();
  }

  /**
   * Adds a card to the run picked up from this pile, or removes one. Returns whether it could.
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
    if (view && accepts(state, "move"))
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
  const stops = keyboardStops(view);
  return stops.at((stops.indexOf(stop) + step) % stops.length);
}

/** @type {(stop: string, shown: Shown) => string} */
function stopAbove(stop, { view: { piles, places }, layout }) {
  if (stop === "stock" && places.waste) return "waste";
  return piles[piles.indexOf(stop) - layout.firstRow] ?? HOME;
}

/** @type {(stop: string, shown: Shown) => string | undefined} */
function stopBelow(stop, { view: { piles, places }, layout }) {
  if (stop === HOME) return piles[0];
  if (!piles.includes(stop)) return "stock";
  return piles[piles.indexOf(stop) + layout.firstRow] ?? (places.waste ? "waste" : "stock");
}
