/** The whole game by keyboard. The list of keys that players see is in text/help.js. */

import { board } from "../board/board.js";
import { markKin } from "../board/marks.js";
import { FIRST_ROW, PILES } from "../board/names.js";
import { focusBoard, HOME, placeElement, STOPS } from "../board/places.js";
import { openKeys } from "../dialogs/help.js";
import { openWaste } from "../dialogs/waste.js";
import { state } from "../game/state.js";
import { settings } from "../storage/settings.js";
import { text } from "../text/en.js";
import { draw, moveCards, newDeal, redo, undo } from "../ui/actions.js";
import { showHint } from "../ui/hint.js";
import { announce } from "../ui/messages.js";
import { showNotice } from "../ui/notices.js";
import { cancelPress } from "./pointer.js";
import { activate, deselect, pickUp, playOf, selection } from "./selection.js";

/** Keys that work wherever the focus is, outside dialogs. @type {Record<string, () => unknown>} */
const GAME_KEYS = {
  d: draw,
  u: undo,
  z: undo,
  r: redo,
  y: redo,
  h: showHint,
  n: newDeal,
  l: readLegalMoves,
  w: openWaste,
  "?": openKeys,
};

/** Keys that act on the place in focus. @type {Record<string, (stop: string) => unknown>} */
const PLACE_KEYS = {
  Enter: (stop) => activate(topOf(stop), { select: settings.tapToSelect || !settings.autoplay }),
  " ": (stop) => activate(topOf(stop), { select: true }),
  ArrowLeft: (stop) => focusStop(STOPS.at(STOPS.indexOf(stop) - 1)),
  ArrowRight: (stop) => focusStop(STOPS[(STOPS.indexOf(stop) + 1) % STOPS.length]),
  ArrowUp: (stop) => resizeRun(stop, 1) || focusStop(stopAbove(stop)),
  ArrowDown: (stop) => resizeRun(stop, -1) || focusStop(stopBelow(stop)),
  Home: () => focusStop(PILES[0]),
  End: () => focusStop(PILES.at(-1)),
  f: (stop) => stop !== "stock" && moveCards(selection() ?? topOf(stop), HOME),
  t: readKin,
};

export function setUpKeyboard() {
  document.addEventListener("keydown", onKey);
  board.addEventListener("focusin", ({ target }) => {
    const focused = stopOf(target);
    if (focused) for (const stop of STOPS) placeElement(stop).tabIndex = stop === focused ? 0 : -1;
  });
  // A screen reader may press a place with a bare click, which comes with no pointer events.
  let lastPointerUp = -Infinity;
  board.addEventListener("pointerup", (event) => {
    lastPointerUp = event.timeStamp;
  });
  board.addEventListener("click", (event) => {
    const stop = stopOf(event.target);
    if (stop && event.timeStamp - lastPointerUp > 500) PLACE_KEYS.Enter?.(stop);
  });
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (document.querySelector("dialog[open]") || event.altKey) return;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (key === "Escape") {
    if (selection()) announce(text.board.putBack);
    cancelPress();
    return deselect();
  }
  const action = actionFor(event, key);
  if (!action) return;
  event.preventDefault();
  // Holding a key may run through the history or the piles, but not through the stock.
  if (!event.repeat || action === undo || action === redo || key.startsWith("Arrow")) action();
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
  const stop = stopOf(event.target);
  if (stop && key in PLACE_KEYS) return () => PLACE_KEYS[key]?.(stop);
  const isLost = event.target === document.body && key.startsWith("Arrow");
  return isLost ? focusBoard : GAME_KEYS[key];
}

/** @param {EventTarget | null} target */
function stopOf(target) {
  return target instanceof HTMLElement ? target.dataset.stop : undefined;
}

/** @param {string | undefined} stop */
function focusStop(stop) {
  markKin(null);
  if (stop) placeElement(stop).focus();
}

/** @param {string} from */
function topOf(from) {
  return { from, count: from === HOME || state.view?.places[from]?.length ? 1 : 0 };
}

/** @param {string} stop */
function stopAbove(stop) {
  if (stop === "stock") return "waste";
  return isWrapped() && Number(stop) > FIRST_ROW ? String(Number(stop) - FIRST_ROW) : HOME;
}

/** @param {string} stop */
function stopBelow(stop) {
  if (stop === HOME) return PILES[0];
  if (stop === "waste" || stop === "stock") return "stock";
  return (isWrapped() && PILES[Number(stop) + FIRST_ROW - 1]) || "waste";
}

function isWrapped() {
  return placeElement("1").offsetTop !== placeElement("13").offsetTop;
}

/**
 * With cards picked up from this pile, takes one more of its run or one fewer.
 * @param {string} stop
 * @param {number} change
 */
function resizeRun(stop, change) {
  const held = selection();
  const resized = held?.from === stop && { from: stop, count: held.count + change };
  if (!resized || !playOf(resized)) return false;
  pickUp(resized);
  return true;
}

function readLegalMoves() {
  const { view } = state;
  if (!view || view.reviewing) return;
  const moves = Object.entries(view.plays).flatMap(([from, plays]) =>
    plays.map(({ to }, depth) => ({
      from,
      to,
      card: view.places[from]?.at(-1 - depth)?.[1] ?? "",
    })),
  );
  const legal = moves.filter(({ to }) => to.length > 0);
  const canDraw = Boolean(view.places.stock?.length);
  showNotice("legal", text.board.legalMoves(legal, canDraw), { untilMove: true });
}

/** @param {string} stop */
function readKin(stop) {
  const top = state.view?.places[stop]?.at(-1);
  if (top?.[1]) announce(text.board.kin(markKin(top[0])));
}
