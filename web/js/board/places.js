/** The place elements under the cards: their outlines, accessible labels and keyboard stops. */

import { series } from "../text/format.js";
import { rankLetter, spokenCard, t } from "../text/translate.js";
import { html, setAttribute, setText } from "../widgets/dom.js";
import { icon } from "../widgets/icons.js";
import { extentOf } from "./geometry.js";
import { HOME, isFoundation } from "./place-names.js";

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
  const placeLayer = html(
    "div",
    { id: "places" },
    tray,
    ...[HOME, "waste", "stock"].map(placeElement),
  );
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
    const missing = (/** @type {string[]} */ names) =>
      names.map(placeElement).filter((element) => !element.parentNode);
    placeElement("waste").before(...missing(view.piles));
    placeLayer.append(...missing(view.foundations));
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
    const width = zones.reduce((sum, zone) => sum + zone.width, 0);
    setBox(placeElement(HOME), { .../** @type {Box} */ (zones[0]), width });
    const tops = view.foundations.flatMap((place) => view.places[place]?.at(-1)?.[1] ?? []);
    const cards = series(tops.map((top) => spokenCard(top)));
    setAttribute(
      placeElement(HOME),
      "aria-label",
      t("board.foundations", { count: tops.length, cards, empty: zones.length - tops.length }),
    );

    const [inStock, inWaste] = [view.places.stock?.length ?? 0, view.places.waste?.length ?? 0];
    setText(stockNumber, String(inStock));
    setText(wasteCount, String(inWaste));
    setAttribute(wasteButton, "aria-label", t("board.browse", { count: inWaste }));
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
