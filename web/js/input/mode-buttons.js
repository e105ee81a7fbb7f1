/** Escape, the arrows and the wheel press the buttons that a mode has marked with `withKey`. */

import { isDialogOpen } from "../widgets/dialog.js";
import { isEndPanelShown, putEndPanelAside } from "../widgets/end-panel.js";

/** A notch of a mouse's wheel is more than this. A touchpad sends it in small parts. */
const WHEEL_STEP_PIXELS = 40;

/**
 * Returns the visible button that has this key. Of several, it is the last on the page.
 * @param {string} key
 */
export function buttonFor(key) {
  const buttons = [...document.querySelectorAll("button")];
  return buttons.findLast(
    (button) => button.getAttribute("aria-keyshortcuts") === key && button.offsetWidth > 0,
  );
}

/** Leaves the review, the puzzle or whichever mode is open, or puts a game's last panel aside. */
export function leaveMode() {
  if (isEndPanelShown()) putEndPanelAside();
  else buttonFor("Escape")?.click();
}

/** Makes the wheel step wherever the arrows do, except over something that scrolls. */
export function listenToWheel() {
  let turned = 0;

  /** @param {WheelEvent} event */
  function onWheel({ ctrlKey, deltaY, deltaMode, target }) {
    // With Ctrl, which a touchpad's pinch also sends, the wheel zooms.
    if (ctrlKey || deltaY === 0 || isDialogOpen()) return;
    const step = buttonFor(deltaY > 0 ? "ArrowRight" : "ArrowLeft");
    if (!step || isInScroller(/** @type {Element} */ (target))) return;
    if (turned * deltaY < 0) turned = 0;
    turned += deltaMode === WheelEvent.DOM_DELTA_PIXEL ? deltaY : deltaY * WHEEL_STEP_PIXELS;
    if (Math.abs(turned) < WHEEL_STEP_PIXELS) return;
    turned = 0;
    step.click();
  }

  addEventListener("wheel", onWheel, { passive: true });
}

/**
 * @param {Element | null} element
 * @returns {boolean}
 */
function isInScroller(element) {
  if (!element) return false;
  const scrolls = ["auto", "scroll"].includes(getComputedStyle(element).overflowY);
  return (
    (scrolls && element.scrollHeight > element.clientHeight) || isInScroller(element.parentElement)
  );
}
