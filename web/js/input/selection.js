/** What a tap or Enter does: playing a card, or selecting cards and then their destination. */

import { HOME, isFoundation } from "../board/place-names.js";
import { accepts } from "../game/state.js";
import { refusalText } from "../text/engine-text.js";
import { phrase, sentences, t } from "../text/translate.js";
import { announce } from "../widgets/announcer.js";
import { describeTargets } from "./legal-moves-text.js";

/** @import { Picked } from "../board/geometry.js" */
/** @typedef {ReturnType<typeof createSelection>} Selection */

/**
 * Creates the selection, which tracks the cards picked up without dragging.
 * @param {import("../game/page.js").Page} page
 * @param {{explainReview(): void}} deps
 */
export function createSelection(page, { explainReview }) {
  const { state, settings, board, engine, actions, messageLine } = page;
  const { draw, moveCards, tapCards } = actions;
  const { highlightTargets, markCards } = board.marks;
  /** @type {Picked | null} */
  let selected = null;

  /**
   * Returns the legal targets that the view lists for these cards, if they can be moved.
   * @param {Picked} pick
   */
  function playOf({ from, count }) {
    return state.view?.plays[from]?.[count - 1];
  }

  /** @param {Picked} pick */
  function cardsOf({ from, count }) {
    return state.view?.places[from]?.slice(-count) ?? [];
  }

  /**
   * Handles a tap, or Enter, on a place.
   * @param {Picked} pick A count of 0 is the place itself, clear of its cards.
   * @param {object} [options]
   * @param {boolean} [options.select] Cards are picked up whatever the settings say.
   * @param {boolean} [options.isKey] Messages name keys.
   */
  function activate(pick, { select = settings.tapToSelect, isKey = false } = {}) {
    const held = selected;
    deselect();
    if (!accepts(state, "tap")) return explainReadOnlyMode();
    if (pick.from === "stock") return playWithPreview({ from: "stock", count: 1 }, "waste", draw);
    if (held?.from === pick.from && pick.count <= held.count) return announce(t("input.putBack"));
    if (held && isDestination(held, pick)) return moveCards(held, pick.from);
    if (isFoundation(pick.from) && accepts(state, "sendHome"))
      return actions.play(engine.send("sendHome"));
    if (pick.count === 0) return;
    const play = playOf(pick);
    if (!play) return explainRefusal(pick);
    if (select) return pickUp(pick, isKey);
    // A refusal would say that the card has no place to go, and hide that its run has one.
    const canTap = settings.autoplay && engine.isIdle();
    const run = canTap && play.tap === null && describeRun(pick, isKey);
    if (run) return messageLine.say(run);
    return settings.autoplay
      ? playWithPreview(pick, play.tap, tapCards)
      : messageLine.say(t("input.autoplayOff"));
  }

  /**
   * Returns whether a tap chooses the destination of the selected cards. With the `tapToSelect`
   * setting, a tap on a playable card that does not take them selects that card instead.
   * @param {Picked} held
   * @param {Picked} pick
   */
  function isDestination(held, pick) {
    if (held.from === pick.from || pick.from === "waste") return false;
    return !(settings.tapToSelect && playOf(pick)) || playOf(held)?.to.includes(pick.from);
  }

  /** @param {string} from */
  function topOf(from) {
    return { from, count: from === HOME || state.view?.places[from]?.length ? 1 : 0 };
  }

  /**
   * Handles Enter, or a screen reader's press. With Autoplay off it selects the card, since these
   * users cannot drag.
   * @param {string} stop
   */
  function press(stop) {
    activate(topOf(stop), { select: settings.tapToSelect || !settings.autoplay, isKey: true });
  }

  function explainReadOnlyMode() {
    // A solved exercise's panel already says why no card moves.
    if (state.view?.exercise) return;
    const mode = state.view?.mode ?? "";
    if (mode === "reviewing") explainReview();
    else messageLine.say(refusalText({ code: "wrong_mode", values: { mode } }));
  }

  /**
   * Explains why these cards cannot be picked up.
   * @param {Picked} pick
   */
  function explainRefusal(pick) {
    // The engine has listed no play for them, so it will refuse a tap, and say why.
    return accepts(state, "tap") ? tapCards(pick) : explainReadOnlyMode();
  }

  /**
   * Sends a request, and starts the card moving before the reply, to the target that the view
   * gives.
   * @param {Picked} pick
   * @param {string | null} to
   * @param {(pick: Picked) => Promise<boolean>} request
   */
  async function playWithPreview(pick, to, request) {
    const isOneMove = pick.count === 1 || (state.view?.runsMove && !isFoundation(to ?? ""));
    const canPreview = to !== null && isOneMove && engine.isIdle();
    const started = canPreview && board.previewMove(pick, to);
    // Rendering the reply would delay the card's first frames.
    if (started) engine.holdUntil(started);
    if (!(await request(pick)) && canPreview) board.returnCards();
  }

  /**
   * Names the shortest run that can move with these cards on top of it, if there is one.
   * @param {Picked} pick
   * @param {boolean} isKey
   */
  function describeRun({ from, count }, isKey) {
    const plays = state.view?.plays[from] ?? [];
    const index = plays.findIndex(({ tap }, depth) => depth >= count && tap !== null);
    const card = index >= 0 && cardsOf({ from, count: index + 1 })[0]?.[1];
    if (!card) return null;
    const keys = selected ? t("input.run.up") : t("input.run.spaceUp");
    return sentences(phrase("input.run", { card }), isKey ? keys : t("input.run.tap"));
  }

  /** @param {Picked} pick */
  function pickUp(pick, isKey = true) {
    const play = playOf(pick);
    if (!play || !state.view) return;
    const cards = cardsOf(pick);
    selected = pick;
    markCards(
      "data-selected",
      cards.map(([id]) => id),
    );
    highlightTargets(play.to);
    const pickedUp = t("input.pickedUp", { card: cards[0]?.[1] ?? "", count: pick.count });
    announce(sentences(pickedUp, describeTargets(state.view, play.to), describeRun(pick, isKey)));
  }

  function deselect() {
    if (!selected) return;
    selected = null;
    markCards("data-selected", []);
    highlightTargets([]);
  }

  return {
    playOf,
    cardsOf,
    topOf,
    activate,
    press,
    explainRefusal,
    pickUp,
    deselect,
    held: () => selected,
  };
}
