/** Passes mouse, touch and pen events to the gesture recogniser, and acts on its gestures. */

import { cardBox, hitAt } from "../board/geometry.js";
import { HOME, isFoundation } from "../board/place-names.js";
import { accepts } from "../game/state.js";
import { isDialogOpen } from "../widgets/dialog.js";
import { startDrag } from "./drag.js";
import { createGestures, isOnCard } from "./gestures.js";
import { isZoomed } from "./zoom.js";

/** @import { Hit, Point } from "../board/geometry.js" */

const RIGHT_BUTTON = 2;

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
  /** @type {{pointer: number, stop: string} | null} */
  let pressedStop = null;
  const gestures = createGestures({
    onHold: relatedCards.mark,
    async onTap(hit, { isRepeat, isOvertaken }) {
      if (isOvertaken && isOnCard(hit) && !(await isStillThere(hit))) return;
      // A habitual double click must not play the card underneath too. People tap through
      // the stock quickly on purpose, but not where each tap deals a whole row.
      const isQuickDraw = hit.from === "stock" && page.state.view?.places.waste;
      if (isRepeat && !isQuickDraw && !selection.held()) return;
      if (hit.from === "waste" && hit.count > 1) openWaste();
      else selection.activate(hit);
    },
    onDrag: (hit, grip) => startDrag(page, selection, hit, grip),
  });

  /**
   * The other finger's move may cover this card, or take it, once the engine has made that move.
   * @param {Hit} hit
   */
  async function isStillThere(hit) {
    if (page.state.engine === "ready" && !page.engine.isIdle()) await page.engine.send("refresh");
    return selection.cardsOf(hit)[0]?.[0] === hit.id;
  }

  /** @param {PointerEvent} event */
  function onDown(event) {
    // The same pointer going down again means that its release was never reported.
    gestures.cancel(event.pointerId);
    if (isOnButton(event)) return;
    if (event.button === RIGHT_BUTTON) sendHome(hitOf(pointOf(event)));
    if (event.button !== 0) return;
    pressedStop = stopPressedBy(event);
    if (pressedStop) return;
    const touch = touchOf(event);
    const caught = catchInFlight(event);
    const hit =
      board.actedCardPressedBy(event) ?? topIfCentred(hitOf(touch.point), event) ?? caught?.hit;
    relatedCards.hoverOver(null);
    if (!hit) return selection.deselect();
    gestures.down(touch, hit, caught);
    if (event.isTrusted) element.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  function onUp(event) {
    if (pressedStop?.pointer !== event.pointerId) return gestures.up(touchOf(event));
    selection.press(pressedStop.stop);
    pressedStop = null;
  }

  /** @param {Hit | null} hit */
  function sendHome(hit) {
    selection.deselect();
    if (!hit || !isOnCard(hit) || isFoundation(hit.from)) return;
    if (accepts(page.state, "move")) page.actions.moveCards(hit, HOME);
    else selection.explainRefusal(hit);
  }

  /**
   * Returns the stop that a screen reader has pressed, or null. A screen reader presses the exact
   * centre of a place's own element, whereas a finger would hit a card.
   * @param {PointerEvent} event
   */
  function stopPressedBy(event) {
    const stop = event.target instanceof HTMLElement && event.target.dataset.stop;
    return stop && isAtCentre(event, stop) ? { pointer: event.pointerId, stop } : null;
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
    // A second button of the mouse is reported as a move.
    if (event.button === RIGHT_BUTTON) gestures.cancel();
    else if (gestures.isPressed()) gestures.move(touch);
    else if (event.pointerType !== "touch") relatedCards.hoverOver(hitOf(touch.point)?.id ?? null);
  }

  /**
   * Turns off the browser's own touch gestures. Chromium treats a fast drag as a fling, and
   * swallows the next tap on a button to stop it. After a tap it also emulates mouse events, which
   * delay the card's first frame.
   * @param {TouchEvent} event
   */
  function preventGesture(event) {
    const isPinch = isZoomed() && event.touches.length > 1;
    if (event.cancelable && !isOnButton(event) && !isPinch) event.preventDefault();
  }

  /**
   * Keeps a drag from the screen's edge from becoming iOS's Back swipe, which `touch-action` does
   * not stop. Bare felt still starts one, and an enlarged page needs its pinch.
   * @param {TouchEvent} event
   */
  function preventBackSwipe(event) {
    const hits = [...event.changedTouches].map((touch) => hitOf(pointOf(touch)));
    if (!isZoomed() && hits.some((hit) => hit && hit.id !== null)) preventGesture(event);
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
  function touchOf(event) {
    return { pointer: event.pointerId, point: pointOf(event), time: event.timeStamp };
  }

  /** @param {{clientX: number, clientY: number}} pointer */
  function pointOf({ clientX, clientY }) {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  element.addEventListener("pointerdown", onDown);
  element.addEventListener("pointermove", onMove);
  element.addEventListener("pointerup", onUp);
  element.addEventListener("pointercancel", (event) => gestures.cancel(event.pointerId));
  element.addEventListener("lostpointercapture", (event) => {
    if (event.target === element) gestures.cancel(event.pointerId);
  });
  element.addEventListener("touchstart", preventBackSwipe, { passive: false });
  element.addEventListener("touchmove", preventGesture, { passive: false });
  element.addEventListener("touchend", preventGesture);
  element.addEventListener("pointerleave", () => relatedCards.hoverOver(null));
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  wasteButton.addEventListener("click", openWaste);
  addEventListener("pointerup", (event) => gestures.overtake(event.pointerId), true);
  addEventListener("blur", () => gestures.cancel());
  // A dialog takes the focus as it opens.
  addEventListener("focusin", () => isDialogOpen() && gestures.cancel());
  return gestures;
}
