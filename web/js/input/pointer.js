/** Passes mouse, touch and pen events to the gesture recogniser, and acts on its gestures. */

import { cardBox, hitAt } from "../board/geometry.js";
import { isDialogOpen } from "../widgets/dialog.js";
import { startDrag } from "./drag.js";
import { createGestures } from "./gestures.js";

/** @import { Hit, Point } from "../board/geometry.js" */

/**
 * Adds the board's pointer listeners, and returns the gesture recogniser.
 * @param {import("../game/page.js").Page} page
 * @param {object} deps
 * @param {ReturnType<typeof import("./related-cards.js").createRelatedCards>} deps.relatedCards
 * @param {import("./selection.js").Selection} deps.selection
 * @param {() => void} deps.openWaste
 */
export function listenToPointers(page, { relatedCards, selection, openWaste }) {
  const { board } = page;
  const {
    element,
    places: { wasteButton },
  } = board;
  /** @type {string | null} */
  let pressedStop = null;
  const gestures = createGestures({
    onHold: relatedCards.mark,
    onTap(hit, isRepeat) {
      // A habitual double click must not play the card underneath too. People tap through
      // the stock quickly on purpose, but not where each tap deals a whole row.
      const isQuickDraw = hit.from === "stock" && page.state.view?.places.waste;
      if (isRepeat && !isQuickDraw && !selection.held()) return;
      if (hit.from === "waste" && hit.count > 1) openWaste();
      else selection.activate(hit);
    },
    onDrag(hit, grip) {
      if (selection.cardsOf(hit)[0]?.[0] !== hit.id) return null;
      const drag = startDrag(page, selection, hit, grip);
      if (!drag) selection.explainRefusal(hit);
      return drag;
    },
  });

  /** @param {PointerEvent} event */
  function onDown(event) {
    // The same pointer going down again means that its release was never reported.
    gestures.cancel(event.pointerId);
    if (gestures.isPressed() || event.button !== 0 || isOnButton(event)) return;
    pressedStop = stopPressedBy(event);
    if (pressedStop) return;
    const touch = touchOf(event);
    const caught = catchInFlight(event);
    const hit = topIfCentred(hitOf(touch.point), event) ?? caught?.hit;
    relatedCards.hoverOver(null);
    if (!hit) return selection.deselect();
    gestures.down(touch, hit, caught);
    if (event.isTrusted) element.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  function onUp(event) {
    if (pressedStop) selection.press(pressedStop);
    else gestures.up(touchOf(event));
    pressedStop = null;
  }

  /**
   * Returns the stop that a screen reader has pressed, or null. A screen reader presses the exact
   * centre of a place's own element, whereas a finger would hit a card.
   * @param {PointerEvent} event
   */
  function stopPressedBy(event) {
    const stop = event.target instanceof HTMLElement && event.target.dataset.stop;
    return stop && isAtCentre(event, stop) ? stop : null;
  }

  /**
   * Redirects a press at the exact centre of a pile to its top card. Some screen readers send a
   * real touch there, which in a tall pile would hit a covered card.
   * @param {Hit | null} hit
   * @param {PointerEvent} event
   */
  function topIfCentred(hit, event) {
    if (!hit || hit.count < 2 || !isAtCentre(event, hit.from)) return hit;
    return { ...hit, count: 1, id: board.shown()?.view.places[hit.from]?.at(-1)?.[0] ?? null };
  }

  /**
   * @param {PointerEvent} event
   * @param {string} place
   */
  function isAtCentre({ clientX, clientY }, place) {
    const { x, y, width, height } = board.places.placeElement(place).getBoundingClientRect();
    return Math.abs(x + width / 2 - clientX) <= 1 && Math.abs(y + height / 2 - clientY) <= 1;
  }

  /** @param {PointerEvent} event */
  function onMove(event) {
    const touch = touchOf(event);
    if (gestures.isPressed()) gestures.move(touch);
    else if (event.pointerType !== "touch") relatedCards.hoverOver(hitOf(touch.point)?.id ?? null);
  }

  /**
   * Turns off the browser's own touch gestures. Chromium treats a fast drag as a fling, and
   * swallows the next tap on a button to stop it. After a tap it also emulates mouse events, which
   * delay the card's first frame.
   * @param {TouchEvent} event
   */
  function preventGesture(event) {
    if (event.cancelable && !isOnButton(event)) event.preventDefault();
  }

  /** @param {Event} event */
  function isOnButton({ target }) {
    return target instanceof Node && wasteButton.contains(target);
  }

  /**
   * Returns the moving top card under the pointer, if any. Its `grip` is the pressed point,
   * translated to the card's destination.
   * @param {PointerEvent} event
   * @returns {import("./gestures.js").Caught | null}
   */
  function catchInFlight({ target, clientX, clientY }) {
    const [shown, card] = [board.shown(), target instanceof Element && target.closest("[data-at]")];
    if (!shown || !card || card.getAnimations().length === 0) return null;
    const from = card.getAttribute("data-at") ?? "";
    const id = shown.view.places[from]?.at(-1)?.[0];
    if (id === undefined || board.cards.cardElement(id) !== card) return null;
    const [seen, { x, y }] = [card.getBoundingClientRect(), cardBox(shown.layout, id)];
    return {
      hit: { from, count: 1, id },
      grip: { x: x + clientX - seen.x, y: y + clientY - seen.y },
    };
  }

  /** @param {Point} point */
  function hitOf(point) {
    const shown = board.shown();
    return shown && hitAt(shown.layout, shown.view, point);
  }

  /** @param {PointerEvent} event */
  function touchOf({ pointerId, clientX, clientY, timeStamp }) {
    const { left, top } = element.getBoundingClientRect();
    return { pointer: pointerId, point: { x: clientX - left, y: clientY - top }, time: timeStamp };
  }

  element.addEventListener("pointerdown", onDown);
  element.addEventListener("pointermove", onMove);
  element.addEventListener("pointerup", onUp);
  element.addEventListener("pointercancel", (event) => gestures.cancel(event.pointerId));
  element.addEventListener("lostpointercapture", (event) => {
    if (event.target === element) gestures.cancel(event.pointerId);
  });
  element.addEventListener("touchmove", preventGesture, { passive: false });
  element.addEventListener("touchend", preventGesture);
  element.addEventListener("pointerleave", () => relatedCards.hoverOver(null));
  element.addEventListener(
    "contextmenu",
    (event) => gestures.isPressed() && event.preventDefault(),
  );
  wasteButton.addEventListener("click", openWaste);
  addEventListener("blur", () => gestures.cancel());
  // A dialog takes the focus as it opens.
  addEventListener("focusin", () => isDialogOpen() && gestures.cancel());
  return gestures;
}
