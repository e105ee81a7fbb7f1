/** What the page knows of the game. Only page.js changes it. */

/** @import { Answers, Reply, Requests, View } from "../engine/protocol.js" */

/**
 * @typedef {object} State
 * @property {View | null} view What the board shows.
 * @property {View | null} own The player's own game, which differs from `view` during a review.
 * @property {string} save Empty until the engine has answered.
 * @property {"loading" | "ready" | "failed"} engine
 * @property {(keyof Requests)[]} waiting What the engine has yet to answer, in order.
 *
 * @typedef {Reply & Partial<Answers["open"] & Answers["move"] & Answers["sync"]>} AnyReply
 * @typedef {Partial<AnyReply> & {moved: boolean}} Change `moved`: the cards are not where they were.
 */

/** @returns {State} */
export function createState() {
  return { view: null, own: null, save: "", engine: "loading", waiting: [] };
}

/**
 * @param {State} state
 * @param {Partial<AnyReply> & {view: View}} reply
 * @returns {Change}
 */
export function adoptView(state, reply) {
  const [before, view] = [state.view, reply.view];
  const moved =
    before?.id !== view.id ||
    before.moves !== view.moves ||
    isOwn(before) !== isOwn(view) ||
    Boolean(reply.steps ?? reply.caughtUp);
  state.view = view;
  if (isOwn(view)) state.own = view;
  return { ...reply, moved };
}

/**
 * Whether the table shows the player's own game, and not one that is only being looked at.
 * @param {View} view
 */
export function isOwn(view) {
  return view.mode === "playing" || view.mode === "watching";
}

/**
 * Whether the player's game can go no further.
 * @param {State} state
 */
export function isDeadEnd({ view }) {
  return view?.mode === "playing" && (view.state === "stuck" || view.blocked);
}

/**
 * Whether the table's mode takes a command. With no view yet, the engine will decide.
 * @param {State} state
 * @param {keyof Requests} command
 */
export function accepts({ view }, command) {
  return view?.commands.includes(command) ?? true;
}
