/** The board: draws each view, and redraws it when the size or a layout setting changes. */

import { t } from "../text/translate.js";
import { byId, setAttribute } from "../widgets/dom.js";
import { createActing } from "./acting.js";
import { createCards } from "./cards.js";
import { layOut } from "./layout.js";
import { createMarks } from "./marks.js";
import { createMotion } from "./motion.js";
import { createPlaces } from "./places.js";

/** @import { Move, View } from "../engine/protocol.js" */
/** @import { Shown } from "./geometry.js" */
/** @import { Frame } from "./layout.js" */

/**
 * Creates the board in the `#board` element, with its cards, places, motion and marks.
 * @param {import("../storage/settings.js").Settings} settings
 * @param {() => void} onLayout Called after cards get new spots.
 */
export function createBoard(settings, onLayout) {
  const element = byId("board");
  const portrait = matchMedia("(orientation: portrait)");
  /** @type {(Shown & {frame: Frame}) | null} */
  let shown = null;
  const cards = createCards();
  const places = createPlaces();
  const motion = createMotion(cards);
  const marks = createMarks(element, cards, places, () => shown);
  const { actOut, stopActing, actedCardPressedBy } = createActing(motion, marks, () => shown);
  setAttribute(element, "role", "application");
  setAttribute(element, "aria-label", t("board.name"));
  new ResizeObserver(relayout).observe(element);

  /**
   * Shows a view, and animates the cards to their new spots.
   * @param {View} view
   * @param {{steps: Move[], isDeal: boolean}} options `steps` are the moves to animate in order.
   *   With `isDeal`, the cards are dealt from the stock.
   */
  function show(view, { steps, isDeal }) {
    const before = shown;
    if (before && !isDeal && JSON.stringify(view.places) === JSON.stringify(before.view.places)) {
      shown = { ...before, view };
      return;
    }
    stopActing();
    const layout = draw(view, before?.frame ?? measure());
    if (before && isDeal) motion.dealCards(layout);
    else if (before?.layout.spots.size === layout.spots.size) motion.glideCards(layout, steps);
    // A different number of decks is a different set of cards, with nowhere to glide from.
    else motion.snapCards(layout);
    notifyLayout();
  }

  /** Sends any displaced card, such as a dragged one, back to its spot. */
  function returnCards() {
    if (shown) motion.glideCards(shown.layout, []);
  }

  /**
   * Starts moving a place's top cards before the engine has replied. This is only an animation,
   * which the next view or `returnCards` overrides.
   * @param {import("./geometry.js").Picked} picked
   * @param {string} to
   * @returns {Promise<unknown> | undefined} Resolves once the card is moving. Undefined if it is not
   *   animated.
   */
  function previewMove({ from, count }, to) {
    if (!shown?.view.places[to]) return;
    const { view, frame } = shown;
    const [source = [], target = []] = [view.places[from], view.places[to]];
    const moved = source.slice(-count);
    const after = { ...view.places, [from]: source.slice(0, -count), [to]: [...target, ...moved] };
    const layout = layOut(frame, { ...view, places: after });
    return moved.map(([id]) => motion.glideCard(id, layout))[0];
  }

  /** Lays the cards out again if the board's size or a layout setting has changed. */
  function relayout() {
    if (!shown) return;
    const [before, after] = [shown.frame, measure()];
    if (JSON.stringify(before) === JSON.stringify(after)) return;
    stopActing();
    const layout = draw(shown.view, after);
    // A browser's toolbar sliding in changes only the height, and must not cut animations short.
    if (before.width === after.width && before.upright === after.upright) returnCards();
    else motion.snapCards(layout);
    notifyLayout();
  }

  function notifyLayout() {
    marks.redraw();
    onLayout();
  }

  function measure() {
    const { clientWidth: width, clientHeight: height } = element;
    const { leftHanded, largePrint, spreadWaste: spread } = settings;
    return { width, height, upright: portrait.matches, leftHanded, largePrint, spread };
  }

  /**
   * @param {View} view
   * @param {Frame} frame
   */
  function draw(view, frame) {
    const layout = layOut(frame, view);
    if (!places.placeLayer.isConnected)
      element.prepend(places.placeLayer, places.wasteButton, cards.cardLayer);
    if (
      layout.cardWidth !== shown?.layout.cardWidth ||
      layout.cardHeight !== shown.layout.cardHeight
    ) {
      element.style.setProperty("--card-width", `${layout.cardWidth}px`);
      element.style.setProperty("--card-height", `${layout.cardHeight}px`);
    }
    places.drawPlaces(view, layout);
    cards.syncCards(view, layout);
    shown = { view, layout, frame };
    return layout;
  }

  return {
    element,
    cards,
    places,
    motion,
    marks,
    show,
    returnCards,
    previewMove,
    actOut,
    stopActing,
    actedCardPressedBy,
    relayout,
    /** The view on the board with its layout, or null before there is one. */
    shown: () => shown,
  };
}
