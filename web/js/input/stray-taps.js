/** Applies tap-guard.js to the whole page, in capturing listeners that run before all others. */

import { createTapGuard, TABLE } from "./tap-guard.js";

/** @import { Point } from "../board/geometry.js" */

const CONTROLS = "button, a, label, input, select, textarea, summary";
const CARDS = "[data-card], [data-stop]";
const SURFACES = "dialog, [data-notice], .bar, .panel";
const LATER_PRESS_EVENTS = ["touchstart", "mousedown", "pointerup", "touchend", "mouseup"];
const OBSERVED_CHANGES = {
  childList: true,
  subtree: true,
  attributeFilter: ["hidden", "data-meaning"],
};
/** A click later than this after a release belongs to no press. */
const CLICK_MS = 400;
const NO_NUDGE = { x: 0, y: 0 };
/** A point this many pixels inside a control's box is clear of its rounded corners. */
const CORNER = 6;

/**
 * Adds the listeners that swallow stray taps.
 * @param {HTMLElement} board
 */
export function stopStrayTaps(board) {
  const guard = createTapGuard({
    targetAt: ({ x, y }) => targetName(document.elementFromPoint(x, y)),
    isOverTable({ x, y }) {
      const { left, right, top, bottom } = board.getBoundingClientRect();
      return x >= left && x < right && y >= top && y < bottom;
    },
  });
  let isStray = false;
  let nudge = NO_NUDGE;
  let swallowClickUntil = 0;
  let frame = 0;
  /** @type {HTMLElement[]} */
  let blocked = [];
  const changes = new MutationObserver(checkNextFrame);

  /**
   * Identifies a tap's target by what the player sees: a re-rendered button is the same target, and
   * one with a new label is a different one. A button that keeps its label but changes its action
   * sets `data-meaning`. One whose label changes as it is tapped repeatedly sets `data-cycles`.
   * @param {Element | null} element
   */
  function targetName(element) {
    const [control, surface] = [element?.closest(CONTROLS), element?.closest(SURFACES)];
    const label = control?.getAttribute("data-cycles") ?? control?.getAttribute("aria-label");
    const text = label ?? control?.textContent;
    if (board.contains(element)) return control ? `${TABLE} ${text}` : TABLE;
    const title = surface?.querySelector("h2")?.textContent ?? surface?.className;
    const where = surface?.getAttribute("data-notice") ?? title;
    return JSON.stringify([where, control?.tagName, text, control?.getAttribute("data-meaning")]);
  }

  /**
   * Turns off pointer events on elements that would ignore a tap, so that they do not look active.
   */
  function blockStrayTargets() {
    const isSeriesActive = guard.update(performance.now());
    const selector = guard.isDisplaced() ? `${CONTROLS}, ${CARDS}` : CONTROLS;
    const targets = isSeriesActive ? document.querySelectorAll(selector) : [];
    const before = blocked;
    blocked = /** @type {HTMLElement[]} */ ([...targets]).filter((target) => {
      const { x, y, width, height } = target.getBoundingClientRect();
      return (
        width > 0 && guard.wouldStray({ x: x + width / 2, y: y + height / 2 }, targetName(target))
      );
    });
    for (const target of new Set([...before, ...blocked]))
      target.style.pointerEvents = blocked.includes(target) ? "none" : "";
    frame = 0;
    if (!isSeriesActive) changes.disconnect();
    // A new button may still be animating, and must get pointer events back when the series ends.
    else if (blocked.length > 0 || guard.isDisplaced()) checkNextFrame();
  }

  function checkNextFrame() {
    if (!frame) frame = requestAnimationFrame(blockStrayTargets);
  }

  /**
   * @param {string} type
   * @param {(event: any) => void} listener
   */
  function capture(type, listener) {
    addEventListener(type, listener, { capture: true, passive: false });
  }

  capture("pointerdown", (/** @type {PointerEvent} */ event) => {
    if (!isPrimaryPress(event)) return;
    swallowClickUntil = 0;
    // On the table, skip the hit test, which would delay the card. Elsewhere the event's target may
    // be a button near the finger.
    const isOnTable = event.target instanceof Element && targetName(event.target) === TABLE;
    nudge = isOnTable ? NO_NUDGE : nudgeOntoTarget(event);
    isStray = guard.down(pointOf(event, nudge), event.timeStamp, isOnTable ? TABLE : undefined);
    if (isStray) event.stopImmediatePropagation();
  });
  capture("pointerup", (/** @type {PointerEvent} */ event) => {
    if (!isPrimaryPress(event)) return;
    if (guard.up(pointOf(event, nudge), event.timeStamp))
      swallowClickUntil = event.timeStamp + CLICK_MS;
    changes.observe(document.body, OBSERVED_CHANGES);
    // Skip a frame, so as not to delay the tapped card's first one.
    requestAnimationFrame(checkNextFrame);
  });
  for (const type of LATER_PRESS_EVENTS)
    capture(type, (event) => isStray && event.isTrusted && swallow(event));
  capture("click", (/** @type {MouseEvent} */ event) => {
    if (event.detail > 0 && event.timeStamp < swallowClickUntil) swallow(event);
  });
  for (const type of ["pointercancel", "keydown", "resize", "hashchange"])
    capture(type, guard.reset);
}

/** @param {PointerEvent} event */
function isPrimaryPress(event) {
  return event.isTrusted && event.isPrimary && event.button === 0;
}

/**
 * Returns the offset that moves a touch inside its target. Browsers send a touch that just misses a
 * control to that control, so the guard must count it as being there.
 * @param {PointerEvent} event
 * @returns {Point}
 */
function nudgeOntoTarget({ target, clientX, clientY }) {
  const control = target instanceof Element && target.closest(CONTROLS);
  if (!control || control.contains(document.elementFromPoint(clientX, clientY))) return NO_NUDGE;
  const { left, right, top, bottom } = control.getBoundingClientRect();
  /** @type {(at: number, low: number, high: number) => number} */
  const into = (at, low, high) => Math.min(Math.max(at, low + CORNER), high - CORNER) - at;
  return { x: into(clientX, left, right), y: into(clientY, top, bottom) };
}

/**
 * @param {PointerEvent} event
 * @param {Point} nudge
 * @returns {Point}
 */
function pointOf({ clientX, clientY }, nudge) {
  return { x: clientX + nudge.x, y: clientY + nudge.y };
}

/** @param {Event} event */
function swallow(event) {
  event.stopImmediatePropagation();
  if (event.cancelable) event.preventDefault();
}
