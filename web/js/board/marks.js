/** Highlights on the board: legal targets, a hint, related cards, and queued taps. */

import { html, svg } from "../widgets/dom.js";
import { arrow } from "./arrows.js";
import { topBox } from "./geometry.js";
import { moveTags } from "./move-tags.js";
import { setBox } from "./places.js";

/** @import { Move, Step } from "../engine/protocol.js" */
/** @import { Shown } from "./geometry.js" */
/**
 * @typedef {object} Highlight
 * @property {Move | Step | null} [good] A move to make.
 * @property {Move | null} [bad] A move to avoid.
 * @property {{good: string, bad: string}} [tags] A word to put on each of those moves.
 * @property {{id: number | null} | null} [aim] The card that the advice is about.
 */

/**
 * Creates the board's overlays, and returns the functions that set each kind of highlight.
 * @param {HTMLElement} board
 * @param {import("./cards.js").Cards} cards
 * @param {import("./places.js").Places} places
 * @param {() => Shown | null} getShown
 */
export function createMarks(board, { cardElement }, { placeElement }, getShown) {
  const arrows = svg("svg", { id: "arrows", "aria-hidden": "true" });
  const tags = html("div", { id: "move-tags", "aria-hidden": "true" });
  const tapBadges = html("div", { id: "queued-taps", "aria-hidden": "true" });
  /** @type {Highlight} */
  let highlight = {};
  /** @type {string[]} */
  let queuedTaps = [];
  board.append(arrows, tags, tapBadges);

  /** @param {string[]} places */
  function highlightTargets(places) {
    clear("data-legal");
    const view = getShown()?.view;
    for (const place of places) {
      const top = view?.places[place]?.at(-1);
      placeElement(place).toggleAttribute("data-legal", true);
      if (top) cardElement(top[0]).toggleAttribute("data-legal", true);
    }
  }

  /**
   * Gives an attribute to these cards, and removes it from all others.
   * @param {string} attribute
   * @param {number[]} ids
   */
  function markCards(attribute, ids) {
    clear(attribute);
    for (const id of ids) cardElement(id).toggleAttribute(attribute, true);
  }

  /** @param {Highlight} moves Replaces the current highlight, so `{}` clears it. */
  function highlightMove(moves) {
    highlight = moves;
    clear("data-hint");
    clear("data-hinted");
    const { good, aim } = moves;
    markCards("data-aim", aim?.id == null ? [] : [aim.id]);
    if (good) {
      placeElement(good.from).dataset.hint = "from";
      if (good.from !== "stock") placeElement(good.to).dataset.hint = "to";
      const run = getShown()?.view.places[good.from]?.slice("count" in good ? -good.count : -1);
      for (const [id] of run ?? []) cardElement(id).toggleAttribute("data-hinted", true);
    }
    drawArrows();
  }

  /**
   * Shows a step of a plan that is being acted out, in place of the highlighted move.
   * @param {{shown: Shown, step: Step | null} | null} acted Null brings the highlight back.
   */
  function markActedStep(acted) {
    board.toggleAttribute("data-acting", acted !== null);
    if (!acted) return highlightMove(highlight);
    const { shown, step } = acted;
    arrows.replaceChildren(...arrow(shown, step?.card ? step : null, "good"));
    if (step) markCards("data-hinted", [step.id, ...(step.above ?? [])]);
  }

  /** @param {{id: number, relation: string}[]} related */
  function markRelated(related) {
    clear("data-related");
    for (const { id, relation } of related) cardElement(id).dataset.related = relation;
  }

  /** @param {string[]} places Where the player has tapped while the engine starts, in order. */
  function markQueuedTaps(places) {
    queuedTaps = places;
    drawTapBadges();
  }

  function redraw() {
    drawArrows();
    drawTapBadges();
  }

  /** @param {string} attribute */
  function clear(attribute) {
    for (const element of board.querySelectorAll(`[${attribute}]`))
      element.removeAttribute(attribute);
  }

  function drawArrows() {
    const { good, bad } = highlight;
    const shown = getShown();
    arrows.replaceChildren(
      ...arrow(shown, bad, "bad", good),
      ...arrow(shown, good?.card ? good : null, "good", bad),
    );
    if (highlight.tags || tags.firstChild) tags.replaceChildren(...moveTags(shown, highlight));
  }

  /** Numbers each tap that is waiting for the engine, or counts them where a place has several. */
  function drawTapBadges() {
    const shown = getShown();
    const places = queuedTaps.filter((place) => shown?.view.places[place]);
    if (!shown || places.length + tapBadges.childElementCount === 0) return;
    const badges = [...new Set(places)].map((place) => {
      const taps = places.filter((other) => other === place).length;
      const label = taps > 1 ? `×${taps}` : String(places.indexOf(place) + 1);
      const badge = html(
        "div",
        { class: "queued-tap" },
        html("span", { class: "queued-tap-numbers" }, label),
      );
      setBox(badge, topBox(shown.layout, shown.view, place));
      return badge;
    });
    tapBadges.replaceChildren(...badges);
  }

  return {
    highlightTargets,
    markCards,
    highlightMove,
    markRelated,
    markQueuedTaps,
    markActedStep,
    redraw,
  };
}
