/**
 * Makes controls answer the taps that browsers do not take for clicks: slow ones, wobbly ones, and
 * those made while another finger is on the screen.
 */

import { distance, HOLD_MS, isSteady } from "./gestures.js";

/** @import { Point } from "../board/geometry.js" */

/**
 * @typedef {object} ControlPress
 * @property {Element} control
 * @property {Point} corner Where the control was.
 * @property {Point} start
 * @property {number} time
 * @property {number} reach The furthest that it has been from its start.
 */

const CLICKABLE = "button, label, summary, [type=checkbox], [type=radio]";
/** Every browser clicks for a lone touch that is within both of these. */
const SURE_MS = 300;
const SURE_PIXELS = 8;

/** Adds the listeners that click for such taps. */
export function listenToUnsteadyTaps() {
  /** @type {Map<number, ControlPress>} */
  const presses = new Map();
  let hasSeveralFingers = false;

  /** @param {TouchEvent} event */
  function onStart({ touches, changedTouches, timeStamp }) {
    hasSeveralFingers = touches.length > 1;
    if (!hasSeveralFingers) presses.clear();
    for (const touch of changedTouches) {
      const control = touch.target instanceof Element && touch.target.closest(CLICKABLE);
      if (!control) continue;
      const [corner, start] = [control.getBoundingClientRect(), pointOf(touch)];
      presses.set(touch.identifier, { control, corner, start, time: timeStamp, reach: 0 });
    }
  }

  /** @param {TouchEvent} event */
  function onMove({ changedTouches }) {
    for (const touch of changedTouches) {
      const press = presses.get(touch.identifier);
      if (press) press.reach = Math.max(press.reach, distance(press.start, pointOf(touch)));
    }
  }

  /** @param {TouchEvent} event */
  function onEnd(event) {
    for (const touch of event.changedTouches) {
      const press = presses.get(touch.identifier);
      presses.delete(touch.identifier);
      if (!press) continue;
      const duration = event.timeStamp - press.time;
      if (!hasSeveralFingers && duration < SURE_MS && press.reach < SURE_PIXELS) continue;
      // A browser that would click after all must not press the control again.
      if (event.cancelable) event.preventDefault();
      const isResting = hasSeveralFingers && duration >= HOLD_MS;
      if (isResting || !isSteady(press.reach, press.start, pointOf(touch))) continue;
      click(press);
      // A finger that touches a control in two places presses it once.
      for (const [id, other] of presses) if (other.control === press.control) presses.delete(id);
    }
  }

  addEventListener("touchstart", onStart, { passive: true });
  addEventListener("touchmove", onMove, { passive: true });
  addEventListener("touchend", onEnd);
}

/**
 * Clicks the control, unless it has gone, or has moved because the finger was scrolling.
 * @param {ControlPress} press
 */
function click({ control, corner }) {
  if (control.matches(":disabled") || distance(corner, control.getBoundingClientRect()) > 2) return;
  control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }));
}

/** @param {Touch} touch */
function pointOf({ clientX, clientY }) {
  return { x: clientX, y: clientY };
}
