/** Turns mouse, touch and pen into taps, drags and holds. */

import { board, laidOut, onBoard } from "../board/board.js";
import { cardElement } from "../board/cards.js";
import { cardBox, hitAt } from "../board/geometry.js";
import { markKin } from "../board/marks.js";
import { browseButton } from "../board/places.js";
import { dialogOpened } from "../dialogs/dialog.js";
import { openWaste } from "../dialogs/waste.js";
import { viewChanged } from "../game/state.js";
import { settings } from "../storage/settings.js";
import { tapCards } from "../ui/actions.js";
import { startDrag } from "./drag.js";
import { activate, cardsOf, deselect } from "./selection.js";

/** @typedef {import("../board/geometry.js").Hit} Hit */
/** @typedef {import("../board/geometry.js").Point} Point */
/**
 * @typedef {object} Press
 * @property {number} pointer
 * @property {Point} start
 * @property {number} time
 * @property {Hit} hit
 * @property {{hit: Hit, grip: Point} | null} caught A card in flight that was under the pointer.
 * @property {"tap" | "hold" | "drag"} kind
 * @property {import("./drag.js").Drag | null} drag
 * @property {number} holdTimer
 */

/** A finger that wanders less than this, in pixels, is still tapping. */
const TAP_SLOP = 12;
const HOLD_MS = 500;
const HOVER_MS = 350;
const DOUBLE_CLICK_MS = 350;

/** @type {Press | null} */
let press = null;
/** @type {{from: string, point: Point, time: number} | null} */
let lastTap = null;
/** @type {{id: number | null, timer: number}} */
let hover = { id: null, timer: 0 };

export function setUpPointer() {
  board.addEventListener("pointerdown", onDown);
  board.addEventListener("pointermove", onMove);
  board.addEventListener("pointerup", onUp);
  board.addEventListener("pointercancel", onLost);
  board.addEventListener("lostpointercapture", onLost);
  board.addEventListener("touchmove", preventGesture, { passive: false });
  board.addEventListener("touchend", preventGesture);
  board.addEventListener("pointerleave", () => hoverOver(null));
  board.addEventListener("contextmenu", (event) => press && event.preventDefault());
  browseButton.addEventListener("click", openWaste);
  addEventListener("blur", cancelPress);
  dialogOpened.on(cancelPress);
  laidOut.on(() => press?.drag && cancelPress());
  viewChanged.on((_, { moved }) => moved && press?.drag && cancelPress());
}

/** Ends a tap or a drag with no effect. */
export function cancelPress() {
  endPress()?.drag?.cancel();
}

/** @param {PointerEvent} event */
function onDown(event) {
  // The same pointer going down again means that its release was never reported.
  if (press?.pointer === event.pointerId) cancelPress();
  if (press || event.button !== 0 || isOnButton(event)) return;
  const start = pointOf(event);
  const caught = catchInFlight(event);
  const hit = hitOf(start) ?? caught?.hit;
  hoverOver(null);
  if (!hit) return deselect();
  const holdTimer = window.setTimeout(() => {
    if (press?.kind !== "tap" || hit.id === null || hit.from === "stock") return;
    press.kind = "hold";
    markKin(hit.id);
  }, HOLD_MS);
  press = {
    pointer: event.pointerId,
    start,
    time: event.timeStamp,
    hit,
    caught,
    kind: "tap",
    drag: null,
    holdTimer,
  };
  if (event.isTrusted) board.setPointerCapture(event.pointerId);
}

/** @param {PointerEvent} event */
function onMove(event) {
  const point = pointOf(event);
  if (!press && event.pointerType !== "touch") return hoverOver(hitOf(point)?.id ?? null);
  if (press?.pointer !== event.pointerId) return;
  // Where nothing at rest can be dragged, the player means the card that was passing.
  const isBare = press.hit.id === null || press.hit.from === "stock";
  const { hit, grip } = (isBare && press.caught) || { hit: press.hit, grip: press.start };
  if (press.kind !== "drag" && hit.from !== "stock" && distance(point, press.start) > TAP_SLOP) {
    press.kind = "drag";
    markKin(null);
    if (hit.id === null || cardsOf(hit)[0]?.[0] !== hit.id) return;
    press.drag = startDrag(hit, grip);
    // These cards cannot be picked up, so the engine will refuse, and say why.
    if (!press.drag) tapCards(hit);
  }
  press.drag?.moveTo(point);
}

/** @param {PointerEvent} event */
function onUp(event) {
  if (press?.pointer !== event.pointerId) return;
  const { kind, hit, drag, start, time } = press;
  endPress();
  drag?.drop();
  // On a busy page the hold's timer can fire between the two halves of a quick tap.
  const isTap = kind === "tap" || (kind === "hold" && event.timeStamp - time < HOLD_MS);
  if (!isTap || isSecondClick(hit.from, start, event.timeStamp)) return;
  if (hit.from === "waste" && hit.count > 1) openWaste();
  else activate(hit);
}

/** @param {PointerEvent} event */
function onLost(event) {
  const isOurs = event.type === "pointercancel" || event.target === board;
  if (isOurs && press?.pointer === event.pointerId) cancelPress();
}

/**
 * Chromium takes a fast drag for a fling, and swallows the next tap on a button to stop it. After
 * a tap it mimics a mouse, which holds up the card's first frame.
 * @param {TouchEvent} event
 */
function preventGesture(event) {
  if (event.cancelable && !isOnButton(event)) event.preventDefault();
}

/** @param {Event} event */
function isOnButton({ target }) {
  return target instanceof Node && browseButton.contains(target);
}

function endPress() {
  const ended = press;
  press = null;
  clearTimeout(ended?.holdTimer);
  markKin(null);
  return ended;
}

/**
 * A habitual double click must not play the card underneath too. The stock is exempt, since
 * people tap through it quickly on purpose.
 * @param {string} from
 * @param {Point} point
 * @param {number} time
 */
function isSecondClick(from, point, time) {
  const last = lastTap;
  const isRepeat =
    last?.from === from &&
    time - last.time < DOUBLE_CLICK_MS &&
    distance(point, last.point) <= TAP_SLOP;
  if (!isRepeat) lastTap = { from, point, time };
  return isRepeat && from !== "stock" && !settings.tapToSelect;
}

/** @param {number | null} id */
function hoverOver(id) {
  if (id === hover.id) return;
  clearTimeout(hover.timer);
  markKin(null);
  const mark = () => onBoard()?.layout.spots.has(id ?? -1) && markKin(id);
  hover = { id, timer: window.setTimeout(mark, HOVER_MS) };
}

/**
 * @param {PointerEvent} event
 * @returns {Press["caught"]} The grip is the same point of the card, once it has landed.
 */
function catchInFlight({ target, clientX, clientY }) {
  const [shown, card] = [onBoard(), target instanceof Element && target.closest("[data-at]")];
  if (!shown || !card || card.getAnimations().length === 0) return null;
  const from = card.getAttribute("data-at") ?? "";
  const id = shown.view.places[from]?.at(-1)?.[0];
  if (id === undefined || cardElement(id) !== card) return null;
  const [seen, { x, y }] = [card.getBoundingClientRect(), cardBox(shown.layout, id)];
  return {
    hit: { from, count: 1, id },
    grip: { x: x + clientX - seen.x, y: y + clientY - seen.y },
  };
}

/** @param {Point} point */
function hitOf(point) {
  const shown = onBoard();
  return shown && hitAt(shown.layout, shown.view, point);
}

/** @param {PointerEvent} event */
function pointOf(event) {
  const { left, top } = board.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/**
 * @param {Point} one
 * @param {Point} other
 */
function distance(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}
