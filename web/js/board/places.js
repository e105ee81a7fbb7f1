/** The places under the cards: their outlines, their names, and their stops for the keyboard. */

import { html, setAttribute } from "../dom.js";
import { icon } from "../icons.js";
import { text } from "../text/en.js";
import { extentOf } from "./geometry.js";
import { foundationsOf, isFoundation, PILES } from "./names.js";

/** @typedef {import("./layout.js").Box} Box */

/** The foundations are one stop, since a card sent to any goes to the one that takes it. */
export const HOME = "f";
export const STOPS = [HOME, ...PILES, "waste", "stock"];

const ALL_FOUNDATIONS = Array.from({ length: 8 }, (_, index) => `f${index + 1}`);

const tray = html("div", { id: "tray" });
const stockNumber = html("span", {});
const wasteCount = html("span", {});
export const browseButton = html(
  "button",
  { id: "browse", type: "button" },
  icon("fan"),
  wasteCount,
);

/** @type {Map<string, HTMLElement>} */
const elements = new Map();
for (const place of [...STOPS, ...ALL_FOUNDATIONS]) {
  const isStop = STOPS.includes(place);
  const attributes = {
    class: place === HOME ? "place home" : "place",
    "data-pile": place !== HOME && place,
    "data-stop": isStop && place,
    role: isStop && "button",
    tabindex: isStop && (place === "stock" ? 0 : -1),
  };
  elements.set(place, html("div", attributes, place !== HOME && html("div", { class: "outline" })));
}

placeElement("stock").append(html("div", { id: "stock-count" }, stockNumber));

export const placeLayer = html("div", { id: "places" }, tray, ...elements.values());

/** @param {string} place */
export function placeElement(place) {
  return /** @type {HTMLElement} */ (elements.get(place));
}

/** Gives the focus to the board, for when the control that had it has gone. */
export function focusBoard() {
  STOPS.map(placeElement)
    .find((element) => element.tabIndex === 0)
    ?.focus();
}

/**
 * @param {import("../types.js").View} view
 * @param {import("./layout.js").Layout} layout
 */
export function drawPlaces(view, layout) {
  const foundations = foundationsOf(view.places);
  for (const place of ALL_FOUNDATIONS) {
    if (!foundations.includes(place)) placeElement(place).remove();
    else if (!placeElement(place).isConnected) placeLayer.append(placeElement(place));
  }
  for (const [place, cards] of Object.entries(view.places)) {
    const { x, width } = /** @type {Box} */ (layout.zones[place]);
    const element = placeElement(place);
    const extent = extentOf(layout, view, place);
    position(element, { ...extent, x, width });
    element.style.setProperty("--side", `${extent.x - x}px`);
    if (!isFoundation(place)) setAttribute(element, "aria-label", text.board.place(place, cards));
  }
  const zones = foundations.map((place) => /** @type {Box} */ (layout.zones[place]));
  const width = zones.reduce((sum, zone) => sum + zone.width, 0);
  position(placeElement(HOME), { .../** @type {Box} */ (zones[0]), width });
  const tops = foundations.map((place) => view.places[place]?.at(-1)?.[1] ?? "");
  setAttribute(placeElement(HOME), "aria-label", text.board.foundations(tops));

  const [inStock, inWaste] = [view.places.stock?.length ?? 0, view.places.waste?.length ?? 0];
  stockNumber.textContent = String(inStock);
  wasteCount.textContent = String(inWaste);
  setAttribute(browseButton, "aria-label", text.board.browse(inWaste));
  browseButton.disabled = inWaste === 0;
  position(browseButton, layout.browse);
  tray.hidden = !layout.tray;
  if (layout.tray) position(tray, layout.tray);
}

/**
 * @param {HTMLElement} element
 * @param {Box} box
 */
export function position({ style }, { x, y, width, height }) {
  Object.assign(style, {
    left: `${x}px`,
    top: `${y}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
}
