/** Classifies pointer input as taps, holds and drags. It uses no DOM. */

/** @import { Hit, Point } from "../board/geometry.js" */

/**
 * @typedef {{pointer: number, point: Point, time: number}} Touch
 * @typedef {{hit: Hit, grip: Point}} Caught A moving card that was under the pointer when it pressed.
 * @typedef {{moveTo(point: Point): void, drop(): void, cancel(): void}} Drag
 *
 * @typedef {object} Press
 * @property {Touch} start
 * @property {Hit} hit
 * @property {Caught | null} caught
 * @property {number} reach The furthest that it has been from its start.
 * @property {boolean} isOvertaken Another finger has lifted since it began.
 * @property {ReturnType<typeof setTimeout>} holdTimer
 *
 * @typedef {object} Handlers
 * @property {(hit: Hit, tap: {isRepeat: boolean, isOvertaken: boolean}) => void} onTap `isRepeat`:
 *   the second of a double click.
 * @property {(id: number | null) => void} onHold The card held, or null when no card is.
 * @property {(hit: Hit, grip: Point) => Drag} onDrag
 */

/** A card follows a pointer that has moved more than this many pixels. */
const DRAG_START = 12;
/** A press is still a tap if it stays within the first distance, and ends within the second. */
const WOBBLE = 30;
const DRIFT = 20;
export const HOLD_MS = 1000;
const DOUBLE_CLICK_MS = 350;
/** Nobody aims at another card this soon after a tap, but an unsteady finger bounces. */
const BOUNCE_MS = 100;

/**
 * Creates the gesture recogniser. Each finger makes its own taps, and one at a time can drag.
 * @param {Handlers} handlers
 */
export function createGestures({ onTap, onHold, onDrag }) {
  /** @type {Map<number, Press>} */
  const presses = new Map();
  /** @type {{press: Press, drag: Drag} | null} */
  let dragging = null;
  /** @type {(Touch & {from: string}) | null} */
  let lastTap = null;

  /**
   * @param {Touch} touch
   * @param {Hit} hit
   * @param {Caught | null} [caught]
   */
  function down(touch, hit, caught = null) {
    const holdTimer = setTimeout(() => {
      if (isOnCard(hit) && press.reach <= WOBBLE && !press.isOvertaken) onHold(hit.id);
    }, HOLD_MS);
    const press = { start: touch, hit, caught, reach: 0, isOvertaken: false, holdTimer };
    presses.set(touch.pointer, press);
  }

  /** @param {Touch} touch */
  function move({ pointer, point }) {
    const press = presses.get(pointer);
    if (!press) return;
    const wasStill = press.reach <= DRAG_START;
    press.reach = Math.max(press.reach, distance(point, press.start.point));
    if (wasStill && press.reach > DRAG_START) startDrag(press);
    if (dragging?.press === press) dragging.drag.moveTo(point);
  }

  /** @param {Press} press */
  function startDrag(press) {
    // If there is no resting card to drag here, drag the moving card that was under the pointer.
    const cards = isOnCard(press.hit) ? { hit: press.hit, grip: press.start.point } : press.caught;
    // A finger that has only wobbled, such as a resting thumb, gives way.
    if (!cards || (dragging && dragging.press.reach > WOBBLE)) return;
    cancelDrag();
    onHold(null);
    dragging = { press, drag: onDrag(cards.hit, cards.grip) };
  }

  /** @param {Touch} touch */
  function up(touch) {
    const { press, drag } = end(touch.pointer);
    if (!press) return;
    overtake(touch.pointer);
    const isStockPress = press.hit.from === "stock" && !drag;
    if (!isSteady(press.reach, press.start.point, touch.point) && !isStockPress)
      return drag?.drop();
    drag?.cancel();
    // The stock cannot be held, so any press turns it, unless it is a thumb's rest.
    const isAlone = !press.isOvertaken && !dragging;
    if (touch.time - press.start.time < HOLD_MS || (isStockPress && isAlone))
      tap(press, touch.time);
  }

  /**
   * Notes that a finger has lifted, on the table or off it.
   * @param {number} pointer
   */
  function overtake(pointer) {
    for (const [other, press] of presses) press.isOvertaken ||= other !== pointer;
  }

  /**
   * @param {Press} press
   * @param {number} time
   */
  function tap({ hit, start, isOvertaken }, time) {
    const isRepeat = lastTap?.from === hit.from && repeats(lastTap, start, time);
    if (!isRepeat) lastTap = { ...start, time, from: hit.from };
    // Two fingers cannot be this close, so one has touched in two places.
    for (const [pointer, other] of presses)
      if (distance(other.start.point, start.point) <= WOBBLE) cancel(pointer);
    onTap(hit, { isRepeat, isOvertaken });
  }

  /**
   * Ends taps and drags with no effect.
   * @param {number} [pointer] If given, only that pointer's.
   */
  function cancel(pointer) {
    for (const one of pointer === undefined ? [...presses.keys()] : [pointer])
      end(one).drag?.cancel();
  }

  /** Puts dragged cards back. A press that has only wobbled can still be a tap. */
  function cancelDrag() {
    dragging?.drag.cancel();
    dragging = null;
  }

  /** @param {number} pointer */
  function end(pointer) {
    const press = presses.get(pointer);
    if (!press) return {};
    const drag = dragging?.press === press ? dragging.drag : null;
    if (drag) dragging = null;
    presses.delete(pointer);
    clearTimeout(press.holdTimer);
    onHold(null);
    return { press, drag };
  }

  return {
    down,
    move,
    up,
    overtake,
    cancel,
    cancelDrag,
    isPressed: () => presses.size > 0,
    isDragging: () => dragging !== null,
  };
}

/**
 * Returns whether a tap only repeats the last one, which was on the same place.
 * @param {Touch & {from: string}} last
 * @param {Touch} start
 * @param {number} releasedAt
 */
function repeats(last, start, releasedAt) {
  const gap = distance(start.point, last.point);
  if (start.time - last.time < BOUNCE_MS && gap <= WOBBLE) return true;
  return releasedAt - last.time < DOUBLE_CLICK_MS && (gap <= DRAG_START || last.from === "stock");
}

/**
 * Returns whether a press moved little enough to be a tap.
 * @param {number} reach The furthest that it was from its start.
 * @param {Point} start
 * @param {Point} end
 */
export function isSteady(reach, start, end) {
  return reach <= WOBBLE && distance(start, end) <= DRIFT;
}

/**
 * Returns whether a press is on a face-up card.
 * @param {Hit} hit
 */
export function isOnCard({ id, from }) {
  return id !== null && from !== "stock";
}

/**
 * Returns the distance between two points.
 * @param {Point} one
 * @param {Point} other
 */
export function distance(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}
