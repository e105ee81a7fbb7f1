/** Picking cards up and putting them down without dragging: by keyboard, or by two taps. */

import { HOME, isFoundation } from "../board/names.js";
import { takes } from "../game/state.js";
import { refusal } from "../text/engine-words.js";
import { sentences, t } from "../text/translate.js";
import { announce } from "../widgets/announcer.js";
import { describeTargets } from "./target-words.js";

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
    if (!takes(state, "tap")) return sayWhyStill();
    if (pick.from === "stock") return playAtOnce(pick, "waste", draw);
    if (held?.from === pick.from && pick.count <= held.count) return announce(t("input.putBack"));
    if (held && isPlaceFor(held, pick)) return moveCards(held, pick.from);
    if (isFoundation(pick.from) && takes(state, "sendHome"))
      return actions.play(engine.send("sendHome"));
    if (pick.count === 0) return;
    const play = playOf(pick);
    if (!play) return refuse(pick);
    if (select) return pickUp(pick);
    return settings.autoplay
      ? playAtOnce(pick, play.tap, tapCards)
      : messageLine.say(t("input.autoplayOff"));
  }

  /**
   * With Tap-then-place, a card that does not take those held becomes the new choice.
   * @param {Picked} held
   * @param {Picked} pick
   */
  function isPlaceFor(held, pick) {
    if (held.from === pick.from || pick.from === "waste") return false;
    return !(settings.tapToSelect && playOf(pick)) || playOf(held)?.to.includes(pick.from);
  }

  /** @param {string} from */
  function topOf(from) {
    return { from, count: from === HOME || state.view?.places[from]?.length ? 1 : 0 };
  }

  /**
   * Enter, or a screen reader's press. With Autoplay off it picks the card up, since it cannot drag.
   * @param {string} stop
   */
  function press(stop) {
    activate(topOf(stop), { select: settings.tapToSelect || !settings.autoplay });
  }

  function sayWhyStill() {
    // A solved exercise says so itself, and more words would hide its Next.
    if (state.view?.exercise) return;
    const mode = state.view?.mode ?? "";
    const inOtherModes = refusal({ code: "wrong_mode", values: { mode } });
    messageLine.say(mode === "reviewing" ? t("input.onlyLooking") : inOtherModes);
  }

  /**
   * For cards that cannot be picked up.
   * @param {Picked} pick
   */
  function refuse(pick) {
    // The engine has listed no play for them, so it will refuse a tap, and say why.
    return takes(state, "tap") ? tapCards(pick) : sayWhyStill();
  }

  /**
   * The view already says where a tap leads, so the card need not wait for the engine's reply.
   * @param {Picked} pick
   * @param {string | null} to
   * @param {(pick: Picked) => Promise<boolean>} request
   */
  async function playAtOnce(pick, to, request) {
    const setsOff = to !== null && pick.count <= 1 && engine.isIdle();
    const underWay = setsOff && board.setOff(pick.from, to);
    // Drawing the reply would hold up the card's first frames.
    if (underWay) engine.holdUntil(underWay);
    if (!(await request(pick)) && setsOff) board.returnCards();
  }

  /** @param {Picked} pick */
  function pickUp(pick) {
    const play = playOf(pick);
    if (!play || !state.view) return;
    const cards = cardsOf(pick);
    selected = pick;
    markSelected(cards.map(([id]) => id));
    lightPlaces(play.to);
    const pickedUp = t("input.pickedUp", { card: cards[0]?.[1] ?? "", count: pick.count });
    announce(sentences(pickedUp, describeTargets(state.view, play.to)));
  }

  function deselect() {
    if (!selected) return;
    selected = null;
    markSelected([]);
    lightPlaces([]);
  }

  return {
    playOf,
    cardsOf,
    topOf,
    activate,
    press,
    refuse,
    pickUp,
    deselect,
    held: () => selected,
  };
}
