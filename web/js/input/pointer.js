/** Passes mouse, touch and pen to the gestures, and acts on what they turn out to be. */

import { cardBox, hitAt } from "../board/geometry.js";
import { isDialogOpen } from "../widgets/dialog.js";
import { startDrag } from "./drag.js";
import { createGestures } from "./gestures.js";

/** @import { Hit, Point } from "../board/geometry.js" */

/**
 * @param {import("../game/page.js").Page} page
 * @param {object} needs
 * @param {ReturnType<typeof import("./kin.js").createKin>} needs.kin
 * @param {import("./selection.js").Selection} needs.selection
 * @param {() => void} needs.openWaste
 */
export function listenToPointers(page, { kin, selection, openWaste }) {
  const { board } = page;
  const {
    element,
    places: { browseButton },
  } = board;
  /** @type {string | null} */
  let pressedStop = null;
  const gestures = createGestures({
    onHold: kin.mark,
    onTap(hit, isRepeat) {
      // A habitual double click must not play the card underneath too. The stock is exempt,
      // since people tap through it quickly on purpose.
      if (isRepeat && hit.from !== "stock" && !selection.held()) return;
      if (hit.from === "waste" && hit.count > 1) openWaste();
      else selection.activate(hit);
    },
    onDrag(hit, grip) {
      if (selection.cardsOf(hit)[0]?.[0] !== hit.id) return null;
      const drag = startDrag(page, selection, hit, grip);
      if (!drag) selection.refuse(hit);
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
    kin.hoverOver(null);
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
   * A screen reader presses the centre of a place's own button, where a finger would hit a card.
   * @param {PointerEvent} event
   */
  function stopPressedBy(event) {
    const stop = event.target instanceof HTMLElement && event.target.dataset.stop;
    return stop && isAtCentre(event, stop) ? stop : null;
  }

  /**
   * Some make that press as a real touch, which in a tall pile lands on a buried card.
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
    else if (event.pointerType !== "touch") kin.hoverOver(hitOf(touch.point)?.id ?? null);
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

  /**
   * @param {PointerEvent} event
   * @returns {import("./gestures.js").Caught | null} The grip is the same point of the card, once it has landed.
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
  element.addEventListener("pointerleave", () => kin.hoverOver(null));
  element.addEventListener(
    "contextmenu",
    (event) => gestures.isPressed() && event.preventDefault(),
  );
  browseButton.addEventListener("click", openWaste);
  addEventListener("blur", () => gestures.cancel());
  // A dialog takes the focus as it opens.
  addEventListener("focusin", () => isDialogOpen() && gestures.cancel());
  return gestures;
}
