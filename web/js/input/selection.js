/** Picking cards up and putting them down without dragging: by keyboard, or by two taps. */

import { returnCards, setOff } from "../board/board.js";
import { lightPlaces, markSelected } from "../board/marks.js";
import { isEngineIdle } from "../game/engine.js";
import { state, viewChanged } from "../game/state.js";
import { settings } from "../storage/settings.js";
import { text } from "../text/en.js";
import { draw, moveCards, tapCards } from "../ui/actions.js";
import { announce, say } from "../ui/messages.js";

/** @typedef {import("../types.js").Pick} Pick */

/** @type {Pick | null} */
let selected = null;

viewChanged.on((_, { moved }) => moved && deselect());

export function selection() {
  return selected;
}

/** @param {Pick} pick */
export function playOf({ from, count }) {
  return state.view?.plays[from]?.[count - 1];
}

/** @param {Pick} pick */
export function cardsOf({ from, count }) {
  return state.view?.places[from]?.slice(-count) ?? [];
}

/**
 * What a tap, or Enter, does on a place.
 * @param {Pick} pick A count of 0 is the place itself, clear of its cards.
 * @param {{select?: boolean}} [how] With `select`, cards are picked up whatever the settings say.
 */
export function activate(pick, { select = settings.tapToSelect } = {}) {
  const held = selected;
  deselect();
  if (state.view?.reviewing) return announce(text.review.onlyLooking);
  if (pick.from === "stock") return playAtOnce(pick, "waste", draw);
  if (held?.from === pick.from && pick.count <= held.count) return announce(text.board.putBack);
  if (held && held.from !== pick.from && pick.from !== "waste") return moveCards(held, pick.from);
  if (pick.count === 0) return;
  // With no play for these cards, the engine will refuse the tap and say why.
  const play = playOf(pick);
  if (!play) return tapCards(pick);
  if (select) return pickUp(pick);
  return settings.autoplay ? playAtOnce(pick, play.tap, tapCards) : say(text.board.autoplayOff);
}

/**
 * The view already says where a tap leads, so the card need not wait for the engine's reply.
 * @param {Pick} pick
 * @param {string | null} to
 * @param {(pick: Pick) => Promise<boolean>} request
 */
async function playAtOnce(pick, to, request) {
  const setsOff = to !== null && pick.count <= 1 && isEngineIdle();
  const moved = request(pick);
  if (setsOff) setOff(pick.from, to);
  if (!(await moved) && setsOff) returnCards();
}

/** @param {Pick} pick */
export function pickUp(pick) {
  const play = playOf(pick);
  if (!play) return;
  const cards = cardsOf(pick);
  selected = pick;
  markSelected(cards.map(([id]) => id));
  lightPlaces(play.to);
  announce(text.board.pickedUp(cards[0]?.[1] ?? "", pick.count, play.to));
}

export function deselect() {
  if (!selected) return;
  selected = null;
  markSelected([]);
  lightPlaces([]);
}
