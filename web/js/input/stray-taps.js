/** Holds the whole page to the rule in aim.js, ahead of every other listener. */

import { createAim, TABLE } from "./aim.js";

/** @import { Point } from "../board/geometry.js" */

const CONTROLS = "button, a, label, input, select, textarea, summary";
const CARDS = "[data-card], [data-stop]";
const SURFACES = "dialog, [data-notice], .bar, .panel";
const REST_OF_A_PRESS = ["touchstart", "mousedown", "pointerup", "touchend", "mouseup"];
const CHANGES = { childList: true, subtree: true, attributeFilter: ["hidden", "data-meaning"] };
/** A click later than this after a release belongs to no press. */
const CLICK_MS = 400;
const NO_NUDGE = { x: 0, y: 0 };
/** This far inside a control's box is clear of its rounded corners. */
const CORNER = 6;

/** @param {HTMLElement} board */
export function stopStrayTaps(board) {
  const aim = createAim({
    thingAt: ({ x, y }) => nameOf(document.elementFromPoint(x, y)),
    isOverTable({ x, y }) {
      const { left, right, top, bottom } = board.getBoundingClientRect();
      return x >= left && x < right && y >= top && y < bottom;
    },
  });
  let isStray = false;
  let nudge = NO_NUDGE;
  let dropsClickUntil = 0;
  let frame = 0;
  /** @type {HTMLElement[]} */
  let numbed = [];
  const changes = new MutationObserver(lookNextFrame);

  /**
   * Things go by what the player sees, so a button that is drawn again is the same thing, and one
   * that changes its words is another. One whose words stay can change its `data-meaning`, and
   * one that steps through values, and is meant to be drummed, has `data-cycles`.
   * @param {Element | null} element
   */
  function nameOf(element) {
    const [control, surface] = [element?.closest(CONTROLS), element?.closest(SURFACES)];
    const label = control?.getAttribute("data-cycles") ?? control?.getAttribute("aria-label");
    const words = label ?? control?.textContent;
    if (board.contains(element)) return control ? `${TABLE} ${words}` : TABLE;
    const title = surface?.querySelector("h2")?.textContent ?? surface?.className;
    const where = surface?.getAttribute("data-notice") ?? title;
    return JSON.stringify([where, control?.tagName, words, control?.getAttribute("data-meaning")]);
  }

  /** What would ignore a tap takes no pointer either, so it does not light up as if it would. */
  function numbNewcomers() {
    const isGoingOn = aim.update(performance.now());
    const selector = aim.isDisplaced() ? `${CONTROLS}, ${CARDS}` : CONTROLS;
    const things = isGoingOn ? document.querySelectorAll(selector) : [];
    const before = numbed;
    numbed = /** @type {HTMLElement[]} */ ([...things]).filter((thing) => {
      const { x, y, width, height } = thing.getBoundingClientRect();
      return width > 0 && aim.wouldStray({ x: x + width / 2, y: y + height / 2 }, nameOf(thing));
    });
    for (const thing of new Set([...before, ...numbed]))
      thing.style.pointerEvents = numbed.includes(thing) ? "none" : "";
    frame = 0;
    if (!isGoingOn) changes.disconnect();
    // A newcomer may still be sliding in, and must get its pointer back when the rhythm ends.
    else if (numbed.length > 0 || aim.isDisplaced()) lookNextFrame();
  }

  function lookNextFrame() {
    if (!frame) frame = requestAnimationFrame(numbNewcomers);
  }

  /**
   * @param {string} type
   * @param {(event: any) => void} listener
   */
  function listenFirst(type, listener) {
    addEventListener(type, listener, { capture: true, passive: false });
  }

  listenFirst("pointerdown", (/** @type {PointerEvent} */ event) => {
    if (!isFirstFinger(event)) return;
    dropsClickUntil = 0;
    // A hit test would hold up the card. Elsewhere the target may be a button near the finger.
    const isOnTable = event.target instanceof Element && nameOf(event.target) === TABLE;
    nudge = isOnTable ? NO_NUDGE : nudgeOntoTarget(event);
    isStray = aim.down(pointOf(event, nudge), event.timeStamp, isOnTable ? TABLE : undefined);
    if (isStray) event.stopImmediatePropagation();
  });
  listenFirst("pointerup", (/** @type {PointerEvent} */ event) => {
    if (!isFirstFinger(event)) return;
    if (aim.up(pointOf(event, nudge), event.timeStamp))
      dropsClickUntil = event.timeStamp + CLICK_MS;
    changes.observe(document.body, CHANGES);
    // The first frame is the tapped card's.
    requestAnimationFrame(lookNextFrame);
  });
  for (const type of REST_OF_A_PRESS)
    listenFirst(type, (event) => isStray && event.isTrusted && drop(event));
  listenFirst("click", (/** @type {MouseEvent} */ event) => {
    if (event.detail > 0 && event.timeStamp < dropsClickUntil) drop(event);
  });
  for (const type of ["pointercancel", "keydown", "resize", "hashchange"])
    listenFirst(type, aim.forget);
}

/** @param {PointerEvent} event */
function isFirstFinger(event) {
  return event.isTrusted && event.isPrimary && event.button === 0;
}

/**
 * A browser gives a touch that just misses a control to that control, so it counts as made there.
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
function drop(event) {
  event.stopImmediatePropagation();
  if (event.cancelable) event.preventDefault();
}
