/** Makes buttons answer a tap while another finger is on the screen, when browsers send no click. */

/** Adds the listeners that click for such a tap. */
export function listenToSecondFinger() {
  /** The button that each finger is on. @type {Map<number, HTMLButtonElement>} */
  const pressed = new Map();
  let hasSeveralFingers = false;

  /** @param {PointerEvent} event */
  function onDown({ pointerType, pointerId, target }) {
    const button = pointerType === "touch" && buttonOf(target);
    if (button) pressed.set(pointerId, button);
    else pressed.delete(pointerId);
  }

  /** @param {PointerEvent} event */
  function onUp({ pointerId, clientX, clientY }) {
    const button = pressed.get(pointerId);
    pressed.delete(pointerId);
    if (!button || button.disabled || !hasSeveralFingers) return;
    if (button === buttonOf(document.elementFromPoint(clientX, clientY)))
      button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
  }

  addEventListener("pointerdown", onDown);
  addEventListener("pointerup", onUp);
  addEventListener("pointercancel", ({ pointerId }) => pressed.delete(pointerId));
  addEventListener("touchstart", ({ touches }) => {
    hasSeveralFingers = touches.length > 1;
  });
  // A browser that does send a click must not press the button again.
  addEventListener("touchend", (event) => {
    if (hasSeveralFingers && event.cancelable && buttonOf(event.target)) event.preventDefault();
  });
}

/** @param {EventTarget | null} target */
function buttonOf(target) {
  return target instanceof Element ? target.closest("button") : null;
}
