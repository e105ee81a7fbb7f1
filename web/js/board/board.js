/** Draws each view, and draws it again when the board changes size or hands. */

import { byId, setAttribute } from "../dom.js";
import { state, viewChanged } from "../game/state.js";
import { signal } from "../signal.js";
import { settings, settingsChanged } from "../storage/settings.js";
import { text } from "../text/en.js";
import { cardLayer, hookCards } from "./cards.js";
import { layOut } from "./layout.js";
import { dealCards, glideCard, glideCards, snapCards } from "./motion.js";
import { browseButton, drawPlaces, placeLayer } from "./places.js";

/** @typedef {import("../types.js").View} View */

export const board = byId("board");
/** Emitted after cards get new spots. @type {import("../signal.js").Signal<[]>} */
export const laidOut = signal();

const portrait = matchMedia("(orientation: portrait)");
/** @type {import("./layout.js").Layout | null} */
let layout = null;
/** @type {import("./layout.js").Frame} */
let frame;
let drawnPlaces = "";

export function setUpBoard() {
  setAttribute(board, "role", "application");
  setAttribute(board, "aria-label", text.board.name);
  frame = measure();
  new ResizeObserver(reframe).observe(board);
  settingsChanged.on(() => settings.leftHanded !== frame.leftHanded && reframe());
  viewChanged.on((view, { steps = [], dealt, moved }) => {
    const places = JSON.stringify(view.places);
    if (places === drawnPlaces && !(dealt && moved)) return;
    const before = layout;
    drawnPlaces = places;
    const drawn = draw(view);
    if (before && dealt && state.engine === "ready") dealCards(drawn);
    else if (before?.spots.size === drawn.spots.size) glideCards(drawn, steps);
    // Another number of decks is another set of cards, with nowhere to glide from.
    else snapCards(drawn);
    laidOut.emit();
  });
}

/** The view on the board with its layout, or null before there is one. */
export function onBoard() {
  return layout && state.view ? { layout, view: state.view } : null;
}

/** Sends any card that has strayed, as in a drag, back to its spot. */
export function returnCards() {
  if (layout) glideCards(layout, []);
}

/**
 * Starts a place's top card on its way. Only its picture moves, until the next view or
 * `returnCards`.
 * @param {string} from
 * @param {string} to
 */
export function setOff(from, to) {
  const places = state.view?.places ?? {};
  const [source = [], target = []] = [places[from], places[to]];
  const card = source.at(-1);
  if (!card) return;
  const after = { ...places, [from]: source.slice(0, -1), [to]: [...target, card] };
  glideCard(card[0], layOut(frame, after));
}

function reframe() {
  const [before, after] = [frame, measure()];
  frame = after;
  if (!layout || !state.view || JSON.stringify(before) === JSON.stringify(after)) return;
  const drawn = draw(state.view);
  // A bar coming or going only changes the height, and then cards under way should carry on.
  if (before.width === after.width && before.wrap === after.wrap) returnCards();
  else snapCards(drawn);
  laidOut.emit();
}

function measure() {
  const { clientWidth: width, clientHeight: height } = board;
  return { width, height, wrap: portrait.matches, leftHanded: settings.leftHanded };
}

/** @param {View} view */
function draw(view) {
  const next = layOut(frame, view.places);
  if (!placeLayer.isConnected) board.prepend(placeLayer, browseButton, cardLayer);
  if (next.cardWidth !== layout?.cardWidth) {
    board.style.setProperty("--card-width", `${next.cardWidth}px`);
    board.style.setProperty("--card-height", `${next.cardHeight}px`);
  }
  drawPlaces(view, next);
  hookCards(view, next);
  layout = next;
  return next;
}
