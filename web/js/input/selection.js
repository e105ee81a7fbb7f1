/** Picking cards up and putting them down without dragging: by keyboard, or by two taps. */

import { takes } from "../game/state.js";
import { sentences, t } from "../text/translate.js";
import { announce } from "../widgets/announcer.js";
import { targetValues } from "./target-words.js";

/** @import { Picked } from "../board/geometry.js" */
/** @typedef {ReturnType<typeof createSelection>} Selection */

/** @param {import("../game/page.js").Page} page */
export function createSelection({ state, settings, board, engine, actions, messageLine }) {
  const { draw, moveCards, tapCards } = actions;
  const { lightPlaces, markSelected } = board.marks;
  /** @type {Picked | null} */
  let selected = null;

  /** @param {Picked} pick */
  function playOf({ from, count }) {
    return state.view?.plays[from]?.[count - 1];
  }

  /** @param {Picked} pick */
  function cardsOf({ from, count }) {
    return state.view?.places[from]?.slice(-count) ?? [];
  }

  /**
   * What a tap, or Enter, does on a place.
   * @param {Picked} pick A count of 0 is the place itself, clear of its cards.
   * @param {{select?: boolean}} [how] With `select`, cards are picked up whatever the settings say.
   */
  function activate(pick, { select = settings.tapToSelect } = {}) {
    const held = selected;
    deselect();
    if (!takes(state, "tap")) return announce(t("input.onlyLooking"));
    if (pick.from === "stock") return playAtOnce(pick, "waste", draw);
    if (held?.from === pick.from && pick.count <= held.count) return announce(t("input.putBack"));
    if (held && held.from !== pick.from && pick.from !== "waste") return moveCards(held, pick.from);
    if (pick.count === 0) return;
    // With no play for these cards, the engine will refuse the tap and say why.
    const play = playOf(pick);
    if (!play) return tapCards(pick);
    if (select) return pickUp(pick);
    return settings.autoplay
      ? playAtOnce(pick, play.tap, tapCards)
      : messageLine.say(t("input.autoplayOff"));
  }

  /**
   * The view already says where a tap leads, so the card need not wait for the engine's reply.
   * @param {Picked} pick
   * @param {string | null} to
   * @param {(pick: Picked) => Promise<boolean>} request
   */
  async function playAtOnce(pick, to, request) {
    const setsOff = to !== null && pick.count <= 1 && engine.isIdle();
    const moved = request(pick);
    if (setsOff) board.setOff(pick.from, to);
    if (!(await moved) && setsOff) board.returnCards();
  }

  /** @param {Picked} pick */
  function pickUp(pick) {
    const play = playOf(pick);
    if (!play) return;
    const cards = cardsOf(pick);
    selected = pick;
    markSelected(cards.map(([id]) => id));
    lightPlaces(play.to);
    const pickedUp = t("input.pickedUp", { card: cards[0]?.[1] ?? "", count: pick.count });
    announce(
      sentences(
        pickedUp,
        play.to.length > 0 ? t("input.canGo", targetValues(play.to)) : t("input.cannotGo"),
      ),
    );
  }

  function deselect() {
    if (!selected) return;
    selected = null;
    markSelected([]);
    lightPlaces([]);
  }

  return { playOf, cardsOf, activate, pickUp, deselect, held: () => selected };
}
