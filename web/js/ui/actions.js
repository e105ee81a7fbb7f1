/** What a player can do to the game. Each asks the engine, and reports a refusal. */

import { send } from "../game/engine.js";
import { state } from "../game/state.js";
import { recordIds } from "../storage/records.js";
import { changeSetting, settings } from "../storage/settings.js";
import { text } from "../text/en.js";
import { feel } from "./feedback.js";
import { announce, say } from "./messages.js";

/** @typedef {import("../types.js").Pick} Pick */
/** @typedef {import("../types.js").Reply} Reply */
/** @typedef {import("../types.js").Request} Request */

export function draw() {
  return play({ do: "draw" });
}

/** @param {Pick} pick */
export function tapCards({ from, count }) {
  return play({ do: "tap", from, count });
}

/**
 * @param {Pick} pick
 * @param {string} to
 */
export function moveCards({ from, count }, to) {
  return play({ do: "move", from, count, to });
}

export function undo() {
  return travel("undo", text.moves.undone);
}

export function redo() {
  return travel("redo", text.moves.redone);
}

export async function restart() {
  if (state.view?.reviewing) return;
  await send({ do: "restart" });
  say(text.moves.restarted);
}

/** Deals as the menu is set. */
export function newDeal() {
  const { variant, winnable, grade } = settings;
  const had = recordIds();
  return changeGame({ do: "deal", variant, winnable, grade: grade === "any" ? null : grade, had });
}

/**
 * Puts another game on the table, and offers the way back to one left unfinished.
 * @param {Request} request
 */
export async function changeGame(request) {
  const [left, save] = [state.own, state.save];
  const reply = await send(request);
  const { view } = reply;
  if (reply.error || reply.ask || reply.replay) return reply;
  followVariant(view);
  if (reply.alreadyOpen) say(text.deal.alreadyOpen);
  else if (left?.inProgress && left.id !== view.id) {
    const run = () => changeGame({ do: "resume", save });
    say(text.deal.opened(view), { action: { label: text.deal.backToLast, run }, stay: true });
  } else announce(text.deal.opened(view));
  return reply;
}

/**
 * New deals keep to the variant on the table, however it got there.
 * @param {import("../types.js").View} view
 */
export function followVariant({ variant }) {
  if (variant !== settings.variant) changeSetting("variant", variant);
}

/**
 * @param {Request} request
 * @returns {Promise<boolean>} Whether the move was made.
 */
export async function play(request) {
  if (state.view?.reviewing) return false;
  const { error, steps = [], view } = await send(request);
  if (error) {
    say(text.refusal(error));
    feel("refuse");
  } else if (steps[0]) {
    announce(text.moves.made(steps, view));
    feel(steps[0].from === "stock" ? "draw" : steps[0].to.startsWith("f") ? "home" : "place");
  }
  return steps.length > 0;
}

/**
 * @param {string} command
 * @param {(moves: number) => string} words
 */
async function travel(command, words) {
  if (state.view?.reviewing) return;
  const { view } = await send({ do: command });
  announce(words(view.moves));
}
