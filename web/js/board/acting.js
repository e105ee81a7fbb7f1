/**
 * Has the cards act out a plan, a step at a time, and return. Only the picture changes: the view,
 * the `data-` hooks and what a tap hits stay those of the real game.
 */

import { layOut } from "./layout.js";

/** @import { CardView, Step, View } from "../engine/protocol.js" */
/** @import { Hit, Shown } from "./geometry.js" */

/** How long a step's arrow shows before its cards move, and how long they then rest. */
const POINT_MS = 650;
const REST_MS = 550;
/** How long the outcome stays on the table. */
const OUTCOME_MS = 1300;
const INTERRUPTIONS = ["pointerdown", "keydown"];

/**
 * @param {ReturnType<typeof import("./motion.js").createMotion>} motion
 * @param {ReturnType<typeof import("./marks.js").createMarks>} marks
 * @param {() => Shown & {frame: import("./layout.js").Frame} | null} getShown
 */
export function createActing(motion, marks, getShown) {
  /** @type {{timer: number, view: View, onEnd(): void} | null} */
  let act = null;
  /** The press that ended an act, if it was on a card out of its place. @type {WeakMap<Event, Hit>} */
  const pressedCards = new WeakMap();

  /**
   * Any touch, key or change of the table ends the act at once, and then has its usual effect.
   * @param {Step[]} steps A draw at the end is pointed at and not made.
   * @param {object} listeners
   * @param {(index: number) => void} listeners.onStep Last with `steps.length`, for the outcome.
   * @param {() => void} listeners.onEnd
   */
  function actOut(steps, { onStep, onEnd }) {
    stopActing();
    const start = getShown();
    if (!start) return;
    const started = { timer: 0, view: start.view, onEnd };
    act = started;
    for (const type of INTERRUPTIONS) addEventListener(type, interrupt, true);
    /** @type {(milliseconds: number, next: () => void) => void} */
    const after = (milliseconds, next) => {
      started.timer = window.setTimeout(next, milliseconds);
    };

    /** @type {(shown: Shown, index: number) => void} */
    const point = (shown, index) => {
      const step = steps[index];
      onStep(index);
      if (!step) return after(OUTCOME_MS, () => end((layout) => motion.glideCards(layout, [])));
      marks.markActedStep({ shown, step });
      after(POINT_MS, () => {
        const view = { ...shown.view, places: placesAfter(shown.view.places, step) };
        const next = { view, layout: layOut(start.frame, view) };
        started.view = view;
        marks.markActedStep({ shown: next, step: null });
        if (step.card) motion.glideCards(next.layout, [step]);
        after(REST_MS, () => point(next, index + 1));
      });
    };
    point(start, 0);
  }

  /** A press on a card that has been carried off means that card, not the one whose spot it has. */
  function interrupt(/** @type {Event} */ event) {
    const card = event.target instanceof Element && event.target.closest("[data-at]");
    if (card instanceof HTMLElement) {
      const [from, index] = [card.dataset.at ?? "", Number(card.dataset.index)];
      const cards = getShown()?.view.places[from] ?? [];
      const id = cards[index]?.[0] ?? null;
      if (act?.view.places[from]?.[index]?.[0] !== id)
        pressedCards.set(event, { from, count: cards.length - index, id });
    }
    stopActing();
  }

  /** Puts the cards back with no glide, so that a finger finds them where the game has them. */
  function stopActing() {
    end(motion.snapCards);
  }

  /** @param {(layout: import("./layout.js").Layout) => void} returnCards */
  function end(returnCards) {
    const [ended, shown] = [act, getShown()];
    if (!ended || !shown) return;
    act = null;
    clearTimeout(ended.timer);
    for (const type of INTERRUPTIONS) removeEventListener(type, interrupt, true);
    returnCards(shown.layout);
    marks.markActedStep(null);
    ended.onEnd();
  }

  return {
    actOut,
    stopActing,
    actedCardPressedBy: (/** @type {Event} */ event) => pressedCards.get(event),
  };
}

/**
 * Returns where the cards lie after a step. No card leaves the stock.
 * @param {View["places"]} places
 * @param {Step} step
 */
function placesAfter(places, { from, to, card, count, goes, fills = [] }) {
  if (!card) return places;
  const after = { ...places };
  /** @type {(source: string, target: string, count: number, joinsRun: boolean) => void} */
  const shift = (source, target, count, joinsRun) => {
    const [[id, name] = [], ...above] = after[source]?.slice(-count) ?? [];
    after[source] = after[source]?.slice(0, -count) ?? [];
    after[target] = [
      ...(after[target] ?? []),
      /** @type {CardView} */ ([id, name, joinsRun]),
      ...above,
    ];
  };
  shift(from, to, count, goes === "onto");
  for (const fill of fills) shift("waste", fill.to, 1, false);
  return after;
}
