/** The view on screen, and the signals by which the rest of the page hears of changes. */

import { signal } from "../signal.js";

/** @typedef {import("../types.js").View} View */
/** @typedef {import("../types.js").Reply} Reply */

export const state = {
  /** What the board shows. @type {View | null} */
  view: null,
  /** The player's own game, which differs from `view` during a review. @type {View | null} */
  own: null,
  save: "",
  /** @type {"loading" | "ready" | "failed"} */
  engine: "loading",
};

/**
 * `moved` is false when the cards are where they were.
 * @type {import("../signal.js").Signal<[view: View, change: Partial<Reply> & {moved: boolean}]>}
 */
export const viewChanged = signal();
/** @type {import("../signal.js").Signal<[]>} */
export const engineChanged = signal();

/** @param {Partial<Reply> & {view: View}} reply */
export function showView(reply) {
  const [before, view] = [state.view, reply.view];
  const moved =
    before?.id !== view.id ||
    before.moves !== view.moves ||
    before.reviewing !== view.reviewing ||
    Boolean(reply.steps);
  state.view = view;
  if (!view.reviewing) state.own = view;
  viewChanged.emit(view, { ...reply, moved });
  publish();
}

/** @param {typeof state.engine} engine */
export function setEngineState(engine) {
  state.engine = engine;
  engineChanged.emit();
  publish();
}

function publish() {
  const hooks = { loading: "loading", failed: "error", ready: state.view?.state ?? "loading" };
  document.body.dataset.state = hooks[state.engine];
}
