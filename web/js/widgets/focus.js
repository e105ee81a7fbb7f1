/** Moves the keyboard focus on when its element is removed, hidden or disabled. */

/** Gives the focus to the board, for when the control that had it has gone. */
export function focusBoard() {
  const stop = document.querySelector('[data-stop][tabindex="0"]');
  if (stop instanceof HTMLElement) stop.focus();
}

/**
 * Removes an element. If it held the focus, the board gets it.
 * @param {Element | null | undefined} element
 */
export function removeKeepingFocus(element) {
  if (element?.contains(document.activeElement)) focusBoard();
  element?.remove();
}

/**
 * Shows one button in place of another, and passes the focus to it.
 * @param {HTMLElement} leaving
 * @param {HTMLElement} coming
 */
export function swapButtons(leaving, coming) {
  const hadFocus = document.activeElement === leaving;
  [leaving.hidden, coming.hidden] = [true, false];
  if (hadFocus) coming.focus();
}

/**
 * Enables or disables a button.
 * @param {HTMLButtonElement} button
 * @param {boolean} enabled
 */
export function setEnabled(button, enabled) {
  // A disabled button swallows keys, so it must not keep the focus.
  if (!enabled && document.activeElement === button) {
    if (button.matches(":focus-visible")) focusBoard();
    else button.blur();
  }
  button.toggleAttribute("disabled", !enabled);
}
