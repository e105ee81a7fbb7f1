/** The place elements under the cards: their outlines, accessible labels and keyboard stops. */

import { series } from "../text/format.js";
import { rankLetter, spokenCard, t } from "../text/translate.js";
import { html, setAttribute, setText } from "../widgets/dom.js";
import { icon } from "../widgets/icons.js";
import { boundingBox, extentOf } from "./geometry.js";
import { HOME, isFoundation, keyboardStops } from "./place-names.js";

/** @import { CardView, View } from "../engine/protocol.js" */
/** @import { Box, Layout } from "./layout.js" */
/** @typedef {ReturnType<typeof createPlaces>} Places */

/** Creates the layer of place elements, with the stock's counter and the waste's button. */
export function createPlaces() {
  const tray = html("div", { id: "tray" });
  const stockNumber = html("span", {});
  const wasteCount = html("span", {});
  const wasteButton = html(
    "button",
    { id: "waste-button", type: "button" },
    icon("fan"),
    wasteCount,
  );
  /** @type {Map<string, HTMLElement>} */
  const elements = new Map();
  const placeLayer = html("div", { id: "places" }, tray, ...[HOME, "stock"].map(placeElement));
  placeElement("stock").append(html("div", { id: "stock-count" }, stockNumber));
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
   * @param {View} view
   * @param {Layout} layout
   */
  function drawPlaces(view, layout) {
    syncPlaces(view);
    for (const [place, cards] of Object.entries(view.places)) {
      const { x, width } = /** @type {Box} */ (layout.zones[place]);
      const element = placeElement(place);
      const extent = extentOf(layout, view, place);
      setBox(element, { ...extent, x, width });
      element.style.setProperty("--side", `${extent.x - x}px`);
      if (!isFoundation(place)) setAttribute(element, "aria-label", describe(place, cards));
    }
    const zones = view.foundations.map((place) => /** @type {Box} */ (layout.zones[place]));
    setBox(placeElement(HOME), boundingBox(zones));
    const tops = view.foundations.flatMap((place) => view.places[place]?.at(-1)?.[1] ?? []);
    const cards = series(tops.map((top) => spokenCard(top)));
    setAttribute(
      placeElement(HOME),
      "aria-label",
      t("board.foundations", { count: tops.length, cards, empty: zones.length - tops.length }),
    );

    const { stock = [], waste } = view.places;
    setText(stockNumber, String(stock.length));
    setText(wasteCount, String(waste?.length ?? ""));
    const label = waste ? t("board.browse", { count: waste.length }) : t("waste.unseen");
    setAttribute(wasteButton, "aria-label", label);
    setBox(wasteButton, layout.wasteButton);
    tray.hidden = !layout.tray;
    if (layout.tray) setBox(tray, layout.tray);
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
