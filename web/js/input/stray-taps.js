/**
 * Ignores stray taps. The later taps of a double tap or a rhythm are meant for what the first one
 * hit, so whatever has taken its place is deaf until the player pauses.
 */

import { CONTROLS } from "../widgets/controls.js";
import { distance } from "./gestures.js";
import { continueSeries, startSeries, timeLeft } from "./tap-series.js";

/** @import { Point } from "../board/geometry.js" */

/**
 * @typedef {object} Aim
 * @property {Element} target A control, the board, or any other element.
 * @property {string | null} meaning The `data-meaning` of a button whose action can change.
 * @property {Point} point
 */

/** Two taps within this many pixels are on the same spot. */
const SAME_SPOT = 24;
/** A click later than this after a release belongs to no press. */
const CLICK_MS = 400;
const REST_OF_A_PRESS = ["touchstart", "mousedown", "touchend", "mouseup"];

/**
 * Adds the listeners that swallow stray taps. They capture, so they run before all others.
 * @param {HTMLElement} board Its cards count as one target, since taps are meant to change them.
 */
export function stopStrayTaps(board) {
  /** @type {import("./tap-series.js").TapSeries<Aim> | null} */
  let series = null;
  /** The latest press. @type {{pointer: number, aim: Aim, pressedAt: number, isStray: boolean} | null} */
  let press = null;
  let releasedAt = 0;

  /** @type {(element: Element, point: Point) => Aim} */
  function aimAt(element, point) {
    const target = element.closest(CONTROLS) ?? (board.contains(element) ? board : element);
    return { target, meaning: target.getAttribute("data-meaning"), point };
  }

  /** @param {MouseEvent} event */
  function aimOf({ target, clientX, clientY }) {
    return aimAt(/** @type {Element} */ (target), { x: clientX, y: clientY });
  }

  /** @param {Aim} aim */
  function isStillThere(aim) {
    const element = document.elementFromPoint(aim.point.x, aim.point.y);
    return element !== null && isSame(aim, aimAt(element, aim.point));
  }

  /** @type {(aim: Aim, time: number) => boolean} */
  function isStray(aim, time) {
    if (!series || !timeLeft(series, time) || isSame(series.aim, aim)) return false;
    const isNear = distance(series.aim.point, aim.point) <= SAME_SPOT;
    if (series.aim.target !== board || board.contains(aim.target))
      return isNear && !isStillThere(series.aim);
    // A thumb drifts off the table's edge, and taps from card to card run into a new panel.
    return isNear || (series.hasBeat && isInside(board, aim.point));
  }

  /**
   * Keeps a deaf control or card from looking as if it would answer.
   * @param {PointerEvent} event
   */
  function showDeaf({ target, timeStamp }) {
    const deaf = /** @type {Element} */ (target).closest(`${CONTROLS}, [data-card], [data-stop]`);
    const duration = series ? timeLeft(series, timeStamp) : 0;
    deaf?.animate({ pointerEvents: ["none", "none"] }, { id: "deaf", duration });
  }

  /** @param {PointerEvent} event */
  function onDown(event) {
    press = null;
    if (event.button !== 0) return;
    const [aim, pressedAt] = [aimOf(event), event.timeStamp];
    press = { pointer: event.pointerId, aim, pressedAt, isStray: isStray(aim, pressedAt) };
    if (!press.isStray) return;
    showDeaf(event);
    event.stopPropagation();
  }

  /** @param {PointerEvent} event */
  function onUp(event) {
    if (press?.pointer !== event.pointerId) return;
    const { aim, isStray } = press;
    releasedAt = event.timeStamp;
    if (isStray) event.stopPropagation();
    if (series && isStray)
      series = continueSeries(
        series,
        { ...press, aim: { ...series.aim, point: aim.point } },
        event.timeStamp,
      );
    else if (distance(aim.point, aimOf(event).point) > SAME_SPOT) series = null;
    else if (series && isSame(series.aim, aim))
      series = continueSeries(series, press, event.timeStamp);
    else series = startSeries(aim, event.timeStamp);
  }

  /** @param {MouseEvent} event */
  function onClick(event) {
    // A key or a screen reader clicks with no press.
    if (!press || event.detail === 0 || event.timeStamp - releasedAt > CLICK_MS) return;
    const { aim, isStray } = press;
    press = null;
    const wasReplaced = !isSame(aim, aimOf(event)) && !isStillThere(aim);
    if (isStray || wasReplaced) swallow(event);
  }

  capture("pointerover", (event) => isStray(aimOf(event), event.timeStamp) && showDeaf(event));
  capture("pointerdown", onDown);
  capture("pointerup", onUp);
  capture("click", onClick);
  for (const type of REST_OF_A_PRESS) capture(type, (event) => press?.isStray && swallow(event));
  for (const type of ["pointercancel", "keydown", "resize", "hashchange"])
    capture(type, () => {
      series = null;
    });
}

/**
 * Returns whether two aims are at one target. A button that was rebuilt unchanged is the same.
 * @param {Aim} one
 * @param {Aim} other
 */
function isSame({ target, meaning }, other) {
  const isRebuilt = !target.isConnected && target.isEqualNode(other.target);
  return (target === other.target || isRebuilt) && meaning === other.meaning;
}

/**
 * @param {Element} element
 * @param {Point} point
 */
function isInside(element, { x, y }) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return x >= left && x < right && y >= top && y < bottom;
}

/**
 * @param {string} type
 * @param {(event: any) => unknown} listener
 */
function capture(type, listener) {
  const options = { capture: true, passive: false };
  addEventListener(type, (event) => event.isTrusted && listener(event), options);
}

/** @param {Event} event */
function swallow(event) {
  event.stopPropagation();
  if (event.cancelable) event.preventDefault();
}
