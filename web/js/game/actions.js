/** What a player can do to the game. Each asks the engine, and reports a refusal. */

import { isFoundation } from "../board/place-names.js";
import { MOVES_CARDS, REPLACES_CARDS } from "../engine/commands.js";
import { gameAndVariant, refusalText } from "../text/engine-text.js";
import { sentences, t } from "../text/translate.js";
import { announce } from "../widgets/announcer.js";
import { isDeadEnd } from "./state.js";
import { describeTurn } from "./turn-words.js";

/** @import { View } from "../engine/protocol.js" */
/** @import { Picked } from "../board/geometry.js" */
/** @import { AnyReply } from "./state.js" */

/**
 * @param {object} deps
 * @param {import("./state.js").State} deps.state
 * @param {ReturnType<typeof import("../engine/queue.js").createQueue>["send"]} deps.send
 * @param {import("../storage/settings.js").SettingsStore} deps.settingsStore
 * @param {ReturnType<typeof import("../widgets/message-line.js").createMessageLine>["say"]} deps.say
 * @param {ReturnType<typeof import("../widgets/feedback.js").createFeedback>["playFeedback"]} deps.playFeedback
 */
export function createActions({ state, send, settingsStore, say, playFeedback }) {
  /**
   * @param {Promise<AnyReply>} sent A request that moves cards.
   * @returns {Promise<boolean>} Whether the move was made.
   */
  async function play(sent) {
    const { error, steps = [], view } = await sent;
    // A tap that was made before the mode changed was no mistake of the player's.
    if (error && error.code !== "wrong_mode") {
      say(refusalText(error), { behind: isDeadEnd(state) });
      playFeedback("refuse");
    } else if (steps[0]) {
      announce(describeTurn(steps, view));
      playFeedback(
        steps[0].from === "stock" ? "draw" : isFoundation(steps[0].to) ? "home" : "place",
      );
    }
    return steps.length > 0;
  }

  /** The unanswered requests that change the cards. Others, such as a sync, may lie between them. */
  function waitingChanges() {
    return state.waiting.filter(
      (each) => MOVES_CARDS.includes(each) || REPLACES_CARDS.includes(each),
    );
  }

  /**
   * The cards on show may be ones that a waiting request will clear or cover.
   * @param {() => Promise<AnyReply>} request
   */
  async function playCards(request) {
    const [waiting, { view }] = [waitingChanges(), state];
    const undoesAll = waiting[0] === "undo" && view?.undo !== "move";
    // In a game with no waste, a draw deals a card onto every pile.
    const isCovered = waiting.includes("draw") && !view?.places.waste;
    const isReplaced = waiting.some((command) => REPLACES_CARDS.includes(command));
    return !undoesAll && !isCovered && !isReplaced && play(request());
  }

  async function undo() {
    // Until the engine answers nothing shows that the moves have run out, so more presses stop there.
    const isRepeat = waitingChanges().at(-1) === "undo";
    const { view, undone } = await send("undo", {}, () => !isRepeat || state.view?.undo === "move");
    if (undone === "game") welcomeBack(view);
    else if (undone === "restart") say(t("turn.restartUndone", view));
    else if (undone) announce(t("turn.undo", view));
  }

  async function redo() {
    const { view, error } = await send("redo");
    if (!error) announce(t("turn.redo", view));
  }

  async function undoSwitch() {
    const { view, error } = await send("undoSwitch");
    if (error) say(refusalText(error));
    else welcomeBack(view);
  }

  /** @param {View} view */
  function welcomeBack(view) {
    followVariant(view);
    say(sentences(t("game.backAgain"), gameAndVariant(view)));
  }

  async function restart() {
    const { error, view } = await send("restart");
    // Over a puzzle, the words would speak of the hidden game.
    if (!error) (view.exercise ? announce : say)(t("turn.restarted"));
  }

  /** Returns the variant of the player's own game, or of the first deal if there is none yet. */
  function currentVariant() {
    return state.own?.variant ?? settingsStore.values.variant;
  }

  /** Deals the game on the table again, as the deal menu is set. */
  function newDeal() {
    return changeGame(send("deal", dealRequest(currentVariant())));
  }

  /**
   * Continues a variant's game in progress, or else deals one.
   * @param {string} variant
   */
  function playVariant(variant) {
    return changeGame(send("playVariant", dealRequest(variant)));
  }

  /** @param {string} variant */
  function dealRequest(variant) {
    const { winnable, grade } = settingsStore.values;
    return { variant, winnable, grade: grade === "any" ? null : grade };
  }

  /**
   * Reports a game switch, and offers to go back to a game that it gave up or left waiting.
   * @param {Promise<AnyReply>} sent A request, just sent, that puts another game on the table.
   * @returns {Promise<AnyReply>}
   */
  async function changeGame(sent) {
    if (state.engine === "loading") say(t("puzzle.opening"));
    const variantBefore = currentVariant();
    const waiting = state.own?.inProgress && state.own.id !== state.view?.id ? state.own : null;
    const reply = await sent;
    const { view } = reply;
    if (reply.error || reply.ask || reply.comparison || reply.replay || view.exercise) return reply;
    followVariant(view);
    const action = { label: t("game.backToLast"), run: undoSwitch };
    const offer = { action, stay: true, behind: true };
    if (reply.alreadyOpen) say(t("game.alreadyOpen"));
    else if (reply.gaveUp && view.variant === variantBefore) say(gameAndVariant(view), offer);
    else if (waiting && waiting.id !== view.id && view.undo === "game") say(t("game.waits"), offer);
    else announce(gameAndVariant(view));
    return reply;
  }

  /**
   * Stores the table's variant, for a first deal on a visit that has no game to open.
   * @param {View} view
   */
  function followVariant({ variant }) {
    if (variant !== settingsStore.values.variant) settingsStore.change("variant", variant);
  }

  return {
    play,
    draw: () => play(send("draw")),
    tapCards: (/** @type {Picked} */ { from, count }) =>
      playCards(() => send("tap", { from, count })),
    /** @type {(picked: Picked, to: string) => Promise<boolean>} */
    moveCards: ({ from, count }, to) => playCards(() => send("move", { from, count, to })),
    undo,
    redo,
    restart,
    currentVariant,
    newDeal,
    playVariant,
    changeGame,
    followVariant,
  };
}
