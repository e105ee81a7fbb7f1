/** The place elements under the cards: their outlines, accessible labels and keyboard stops. */

import { series } from "../text/format.js";
import { rankLetter, spokenCard, t } from "../text/translate.js";
import { html, setAttribute, setText } from "../widgets/dom.js";
import { boundingBox, extentOf } from "./geometry.js";
import { HOME, isFoundation, keyboardStops } from "./place-names.js";

/** @import { CardView, View } from "../engine/protocol.js" */
/** @import { Box, Layout } from "./layout.js" */
/** @typedef {ReturnType<typeof createPlaces>} Places */

/** Creates the layer of place elements, with the counts on the stock and the waste. */
export function createPlaces() {
  const tray = html("div", { id: "tray" });
  const stockNumber = html("span", {});
  const foldedCount = html("div", { id: "folded-count", "aria-hidden": "true", hidden: true });
  const wasteButton = html("button", {
    id: "waste-button",
    type: "button",
    "aria-haspopup": "dialog",
  });
  /**
   * What each element last showed, so that a move touches only those that it changes.
   * @type {WeakMap<HTMLElement, string>}
   */
  const drawn = new WeakMap();
  /** @type {Map<string, HTMLElement>} */
  const elements = new Map();
  const placeLayer = html("div", { id: "places" }, tray, ...[HOME, "stock"].map(placeElement));
  placeElement("stock").append(html("div", { id: "stock-count" }, stockNumber));
  placeLayer.prepend(foldedCount);
  setTabStop("stock");

  /** @param {string} place */
  function placeElement(place) {
    const element = elements.get(place) ?? makePlace(place);
    elements.set(place, element);
    return element;
  }

  /** @param {string} stop The one place that Tab reaches. */
  function setTabStop(stop) {
    for (const [place, element] of elements) {
      if (element.dataset.stop) element.tabIndex = place === stop ? 0 : -1;
    }
  }

  /**
   * Adds and removes place elements to match the view, whose variant may have changed.
   * @param {View} view
   */
  function syncPlaces(view) {
    for (const [place, element] of elements) {
      if (place === HOME || place in view.places) continue;
      if (element.tabIndex === 0) setTabStop("stock");
      element.remove();
    }
    // From the last to the first, so that each new element goes before its successor.
    /** @type {HTMLElement | null} */
    let next = null;
    for (const place of [...keyboardStops(view), ...view.foundations].reverse()) {
      const element = placeElement(place);
      if (!element.parentNode) placeLayer.insertBefore(element, next);
      next = element;
    }
  }

  /**
   * Records what an element is to show, and returns whether that is new.
   * @param {HTMLElement} element
   * @param {unknown[]} content
   */
  function hasChanged(element, ...content) {
    const key = JSON.stringify(content);
    return drawn.get(element) !== key && Boolean(drawn.set(element, key));
  }

  /**
   * @param {View} view
   * @param {Layout} layout
   */
  function drawPlaces(view, layout) {
    syncPlaces(view);
    for (const [place, cards] of Object.entries(view.places)) {
      const { x, width } = /** @type {Box} */ (layout.zones[place]);
      const element = placeElement(place);
      const extent = extentOf(layout, view, place);
      if (!hasChanged(element, extent, x, cards)) continue;
      setBox(element, { ...extent, x, width });
      element.style.setProperty("--side", `${extent.x - x}px`);
      if (!isFoundation(place)) setAttribute(element, "aria-label", describe(place, cards));
    }
    drawHome(view, layout);
    drawCounts(view, layout);
  }

  /**
   * @param {View} view
   * @param {Layout} layout
   */
  function drawHome({ foundations, places }, layout) {
    const box = boundingBox(foundations.map((place) => /** @type {Box} */ (layout.zones[place])));
    const tops = foundations.flatMap((place) => places[place]?.at(-1)?.[1] ?? []);
    const empty = foundations.length - tops.length;
    if (!hasChanged(tray, layout.tray, box, tops, empty)) return;
    setBox(tray, layout.tray);
    tray.classList.toggle("full-width", layout.tray.x === 0);
    setBox(placeElement(HOME), box);
    const cards = series(tops.map((top) => spokenCard(top)));
    const label = t("board.foundations", { count: tops.length, cards, empty });
    setAttribute(placeElement(HOME), "aria-label", label);
  }

  /**
   * @param {View} view
   * @param {Layout} layout
   */
  function drawCounts({ places: { stock = [] } }, { unseenButton, slivers }) {
    if (hasChanged(stockNumber, stock.length)) {
      setText(stockNumber, String(stock.length));
      setText(wasteButton, t("board.unseen", { count: stock.length }));
    }
    if (hasChanged(wasteButton, unseenButton)) setBox(wasteButton, unseenButton);
    const folded = slivers.filter(({ isFolded }) => isFolded);
    if (!hasChanged(foldedCount, folded.length, folded[0])) return;
    foldedCount.hidden = !folded[0];
    if (!folded[0]) return;
    setText(foldedCount, `+${folded.length}`);
    setBox(foldedCount, folded[0]);
  }

  return { placeLayer, wasteButton, placeElement, setTabStop, drawPlaces };
}

/** @param {string} place */
function makePlace(place) {
  const isStop = place === HOME || !isFoundation(place);
  const attributes = {
    class: "place",
    "data-pile": place !== HOME && place,
    "data-stop": isStop && place,
    role: isStop && "button",
    tabindex: isStop && -1,
  };
  const decorative = { "aria-hidden": "true", translate: "no" };
  const ace = isFoundation(place) && html("span", decorative, rankLetter("A"));
  return html("div", attributes, place !== HOME && html("div", { class: "outline" }, ace));
}

/**
 * @param {string} place
 * @param {CardView[]} cards
 */
function describe(place, cards) {
  const count = cards.length;
  if (place === "stock") return t("board.stock", { count });
  const [card = "", ...under] = cards.map(([, name = ""]) => name).reverse();
  if (place === "waste") return t("board.waste", { count, card });
  return t("board.pile", {
    pile: place,
    count,
    card,
    under: series(under.map((name) => spokenCard(name))),
  });
}

/**
 * Sets an element's position and size to a box.
 * @param {HTMLElement} element
 * @param {Box} box
 */
export function setBox({ style }, { x, y, width, height }) {
  Object.assign(style, {
    left: `${x}px`,
    top: `${y}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
}
