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
 * @property {"tap" | "hold" | "drag"} kind
 * @property {Drag | null} drag
 * @property {ReturnType<typeof setTimeout>} holdTimer
 *
 * @typedef {object} Handlers
 * @property {(hit: Hit, isRepeat: boolean) => void} onTap `isRepeat`: the second of a double click.
 * @property {(id: number | null) => void} onHold The card held, or null when no card is.
 * @property {(hit: Hit, grip: Point) => Drag | null} onDrag
 */

/** A press that moves no more than this many pixels is still a tap. */
export const TAP_SLOP = 12;
const HOLD_MS = 500;
const DOUBLE_CLICK_MS = 350;

/**
 * Creates the gesture recogniser, which follows one pointer at a time and calls the handlers.
 * @param {Handlers} handlers
 */
export function createGestures({ onTap, onHold, onDrag }) {
  /** @type {Press | null} */
  let press = null;
  /** @type {(Touch & {from: string}) | null} */
  let lastTap = null;

  /**
   * @param {Touch} touch
   * @param {Hit} hit
   * @param {Caught | null} [caught]
   */
  function down(touch, hit, caught = null) {
    if (press) return;
    const holdTimer = setTimeout(() => {
      if (press?.kind !== "tap" || hit.id === null || hit.from === "stock") return;
      press.kind = "hold";
      onHold(hit.id);
    }, HOLD_MS);
    press = { start: touch, hit, caught, kind: "tap", drag: null, holdTimer };
  }

  /** @param {Touch} touch */
  function move({ pointer, point }) {
    if (press?.start.pointer !== pointer) return;
    const start = press.start.point;
    // If there is no resting card to drag here, drag the moving card that was under the pointer.
    const hasNoDraggableCard = press.hit.id === null || press.hit.from === "stock";
    const { hit, grip } = (hasNoDraggableCard && press.caught) || { hit: press.hit, grip: start };
    if (press.kind !== "drag" && hit.from !== "stock" && distance(point, start) > TAP_SLOP) {
      press.kind = "drag";
      onHold(null);
      press.drag = hit.id === null ? null : onDrag(hit, grip);
    }
    press.drag?.moveTo(point);
  }

  /** @param {Touch} touch */
  function up({ pointer, time }) {
    if (press?.start.pointer !== pointer) return;
    const { kind, hit, drag, start } = press;
    end();
    drag?.drop();
    // On a busy page the hold's timer can fire between the two halves of a quick tap.
    const isTap = kind === "tap" || (kind === "hold" && time - start.time < HOLD_MS);
    if (!isTap) return;
    const isRepeat =
      lastTap?.from === hit.from &&
      time - lastTap.time < DOUBLE_CLICK_MS &&
      distance(start.point, lastTap.point) <= TAP_SLOP;
    if (!isRepeat) lastTap = { ...start, time, from: hit.from };
    onTap(hit, isRepeat);
  }

  /**
   * Ends a tap or a drag with no effect.
   * @param {number} [pointer] If given, only that pointer's.
   */
  function cancel(pointer) {
    if (pointer === undefined || pointer === press?.start.pointer) end()?.drag?.cancel();
  }

  function end() {
    const ended = press;
    press = null;
    clearTimeout(ended?.holdTimer);
    onHold(null);
    return ended;
  }

  return {
    down,
    move,
    up,
    cancel,
    isPressed: () => press !== null,
    isDragging: () => Boolean(press?.drag),
  };
}

/**
 * Returns the distance between two points.
 * @param {Point} one
 * @param {Point} other
 */
export function distance(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}
