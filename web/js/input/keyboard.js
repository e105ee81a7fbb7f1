/** The whole game by keyboard. The list of keys that players see is in features/help. */

import { HOME, stopsOf } from "../board/names.js";
import { takes } from "../game/state.js";
import { placeValues } from "../text/engine-words.js";
import { phrase, sentences, t } from "../text/translate.js";
import { announce } from "../widgets/announcer.js";
import { focusBoard } from "../widgets/focus.js";
import { showNotice } from "../widgets/notices.js";
import { targetValues } from "./target-words.js";

/** @import { Shown } from "../board/geometry.js" */

/**
 * @param {import("../game/page.js").Page} page
 * @param {object} needs
 * @param {ReturnType<typeof import("./kin.js").createKin>} needs.kin
 * @param {import("./selection.js").Selection} needs.selection
 * @param {() => void} needs.cancelPress
 * @param {Record<string, () => unknown>} needs.shortcuts
 */
export function listenToKeys(
  { state, settings, board, actions },
  { kin, selection, cancelPress, shortcuts },
) {
  const { draw, undo, redo, newDeal, moveCards } = actions;
  const { activate, deselect, pickUp, playOf } = selection;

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
    t: readKin,
  };

  /** @param {string} stop */
  function press(stop) {
    activate(topOf(stop), { select: settings.tapToSelect || !settings.autoplay });
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (document.querySelector("dialog[open]") || event.altKey) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (key === "Escape") {
      if (selection.held()) announce(t("input.putBack"));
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
    const [stop, shown] = [stopOf(event.target), board.shown()];
    if (stop && shown && key in placeKeys) return () => placeKeys[key]?.(stop, shown);
    const isLost = event.target === document.body && key.startsWith("Arrow");
    return isLost ? focusBoard : gameKeys[key];
  }

  /** @param {string | undefined} stop */
  function focusStop(stop) {
    kin.mark(null);
    if (stop) board.places.placeElement(stop).focus();
  }

  /** @param {string} from */
  function topOf(from) {
    return { from, count: from === HOME || state.view?.places[from]?.length ? 1 : 0 };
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
    if (!view || !takes(state, "move")) return;
    const moves = Object.entries(view.plays).flatMap(([from, plays]) =>
      plays.flatMap(({ to }, depth) => {
        const card = view.places[from]?.at(-1 - depth)?.[1] ?? "";
        return to.length > 0
          ? [phrase("input.legalMove", { card, ...placeValues(from), ...targetValues(to) })]
          : [];
      }),
    );
    if (view.places.stock?.length) moves.push(phrase("input.legalDraw"));
    const list = phrase("input.legalMoves", { count: moves.length, moves: sentences(...moves) });
    showNotice("legal", list, { untilMove: true });
  }

  /** @param {string} stop */
  async function readKin(stop) {
    const marked = await kin.mark(state.view?.places[stop]?.at(-1)?.[0] ?? null);
    const found = marked?.map(({ card, place }) =>
      t("input.kinAt", { card, ...placeValues(place) }),
    );
    if (found) announce(found.length > 0 ? sentences(...found) : t("input.noKin"));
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
