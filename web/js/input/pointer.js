/** Turns mouse, touch and pen into taps, drags and holds. */

import { board, laidOut, onBoard } from "../board/board.js";
import { hitAt } from "../board/geometry.js";
import { markKin } from "../board/marks.js";
import { browseButton } from "../board/places.js";
import { dialogOpened } from "../dialogs/dialog.js";
import { openWaste } from "../dialogs/waste.js";
import { viewChanged } from "../game/state.js";
import { settings } from "../storage/settings.js";
import { tapCards } from "../ui/actions.js";
import { startDrag } from "./drag.js";
import { activate, cardsOf, deselect } from "./selection.js";

/** @typedef {import("../board/geometry.js").Point} Point */
/**
 * @typedef {object} Press
 * @property {number} pointer
 * @property {Point} start
 * @property {number} time
 * @property {import("../board/geometry.js").Hit} hit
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
  // Taps come from pointerup, because no click follows a fast drag.
  board.addEventListener("pointerup", onUp);
  board.addEventListener("pointercancel", onLost);
  board.addEventListener("lostpointercapture", onLost);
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
  if (press || event.button !== 0 || browseButton.contains(/** @type {Node} */ (event.target)))
    return;
  const start = pointOf(event);
  const hit = hitOf(start);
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
  const { hit, start } = press;
  if (press.kind !== "drag" && hit.from !== "stock" && distance(point, start) > TAP_SLOP) {
    press.kind = "drag";
    markKin(null);
    if (hit.id === null || cardsOf(hit)[0]?.[0] !== hit.id) return;
    press.drag = startDrag(hit, start);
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
