/** Native modal dialogs. Each is built when it opens and removed when it closes. */

import { t } from "../text/translate.js";
import { button, tool } from "./controls.js";
import { html } from "./dom.js";

/** The event fired on the window after a dialog has opened or closed. */
export const DIALOG_CHANGE = "dialogchange";

/**
 * Opens a modal dialog, closing any other, and returns it.
 * @param {string} title
 * @param {import("./dom.js").Child[]} content
 */
export function openDialog(title, ...content) {
  closeDialog();
  const dialog = html(
    "dialog",
    { "aria-labelledby": "dialog-title" },
    html(
      "div",
      { class: "dialog-head" },
      html("h2", { id: "dialog-title" }, title),
      tool("close", t("dialog.close"), closeDialog),
    ),
    // Focusable, so that the keyboard can scroll a dialog that holds only text.
    html(
      "div",
      { class: "dialog-body", tabindex: 0, role: "group", "aria-label": title },
      ...content,
    ),
  );
  // Only a press that began on the backdrop closes it, and not the end of the tap that opened it.
  let pressedBackdrop = false;
  dialog.addEventListener("pointerdown", (event) => {
    pressedBackdrop = event.target === dialog;
  });
  dialog.addEventListener(
    "click",
    (event) => pressedBackdrop && event.target === dialog && closeDialog(),
  );
  // A file picker's `cancel` bubbles here too.
  dialog.addEventListener("cancel", (event) => event.target === dialog && closeDialog());
  // A browser may close it with no `cancel`.
  dialog.addEventListener("close", () => dialog.isConnected && closeDialog());
  document.body.append(dialog);
  dialog.showModal();
  dispatchEvent(new Event(DIALOG_CHANGE));
  return dialog;
}

/** Returns whether a dialog is open. */
export function isDialogOpen() {
  return document.querySelector("dialog[open]") !== null;
}

/** Closes and removes the open dialog, if any. */
export function closeDialog() {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.close();
    dialog.remove();
    // The `close` event comes a frame later. Back's step in the history would then cancel any
    // navigation that had begun meanwhile.
    queueMicrotask(() => dispatchEvent(new Event(DIALOG_CHANGE)));
  }
}

/**
 * Returns a function that closes the dialog and then runs the action.
 * @param {() => unknown} action
 * @returns {() => void}
 */
export function closeThen(action) {
  return () => {
    closeDialog();
    action();
  };
}

/**
 * Asks a yes-or-no question in a dialog. Dismissing the dialog answers no.
 * @param {{title: string, body: string, yes: string, no: string}} labels
 * @returns {Promise<boolean>}
 */
export function confirm({ title, body, yes, no }) {
  return new Promise((resolve) => {
    const accept = button(
      yes,
      closeThen(() => resolve(true)),
      "primary",
    );
    const actions = html("div", { class: "actions" }, button(no, closeDialog), accept);
    openDialog(title, html("p", {}, body), actions).addEventListener("close", () => resolve(false));
  });
}
