/** Draws each view, and draws it again when the board changes size or hands. */

import { t } from "../text/translate.js";
import { byId, setAttribute } from "../widgets/dom.js";
import { createCards } from "./cards.js";
import { layOut } from "./layout.js";
import { createMarks } from "./marks.js";
import { createMotion } from "./motion.js";
import { createPlaces } from "./places.js";

/** @import { Move, View } from "../engine/protocol.js" */
/** @import { Shown } from "./geometry.js" */
/** @import { Frame } from "./layout.js" */

/**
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
  setAttribute(element, "role", "application");
  setAttribute(element, "aria-label", t("board.name"));
  new ResizeObserver(reframe).observe(element);

  /**
   * @param {View} view
   * @param {{steps: Move[], isDeal: boolean}} how A deal is shown coming from the stock.
   */
  function show(view, { steps, isDeal }) {
    const before = shown;
    if (before && !isDeal && JSON.stringify(view.places) === JSON.stringify(before.view.places)) {
      shown = { ...before, view };
      return;
    }
    const layout = draw(view, before?.frame ?? measure());
    if (before && isDeal) motion.dealCards(layout);
    else if (before?.layout.spots.size === layout.spots.size) motion.glideCards(layout, steps);
    // Another number of decks is another set of cards, with nowhere to glide from.
    else motion.snapCards(layout);
    laidOut();
  }

  /** Sends any card that has strayed, as in a drag, back to its spot. */
  function returnCards() {
    if (shown) motion.glideCards(shown.layout, []);
  }

  /**
   * Starts a place's top card on its way. Only its picture moves, until the next view or
   * `returnCards`.
   * @param {string} from
   * @param {string} to
   * @returns {Promise<unknown> | undefined} Kept once the card is moving, if it is to move.
   */
  function setOff(from, to) {
    if (!shown) return;
    const { view, frame } = shown;
    const [source = [], target = []] = [view.places[from], view.places[to]];
    const card = source.at(-1);
    if (!card) return;
    const after = { ...view.places, [from]: source.slice(0, -1), [to]: [...target, card] };
    return motion.glideCard(card[0], layOut(frame, { ...view, places: after }));
  }

  function reframe() {
    if (!shown) return;
    const [before, after] = [shown.frame, measure()];
    if (JSON.stringify(before) === JSON.stringify(after)) return;
    const layout = draw(shown.view, after);
    // A browser's own bar only changes the height, and then cards under way should carry on.
    if (before.width === after.width && before.wrap === after.wrap) returnCards();
    else motion.snapCards(layout);
    laidOut();
  }

  function laidOut() {
    marks.redraw();
    onLayout();
  }

  function measure() {
    const { clientWidth: width, clientHeight: height } = element;
    const { leftHanded, spreadWaste: spread } = settings;
    return { width, height, wrap: portrait.matches, leftHanded, spread };
  }

  /**
   * @param {View} view
   * @param {Frame} frame
   */
  function draw(view, frame) {
    const layout = layOut(frame, view);
    if (!places.placeLayer.isConnected)
      element.prepend(places.placeLayer, places.browseButton, cards.cardLayer);
    if (layout.cardWidth !== shown?.layout.cardWidth) {
      element.style.setProperty("--card-width", `${layout.cardWidth}px`);
      element.style.setProperty("--card-height", `${layout.cardHeight}px`);
    }
    places.drawPlaces(view, layout);
    cards.hookCards(view, layout);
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
    setOff,
    reframe,
    /** The view on the board with its layout, or null before there is one. */
    shown: () => shown,
  };
}
