/** The panel that ends a game, won or lost: a heading, a few lines, and what to do next. */

import { t } from "../text/translate.js";
import { button } from "./controls.js";
import { isDialogOpen } from "./dialog.js";
import { byId, html, setChildren } from "./dom.js";
import { focusBoard } from "./focus.js";

/** @typedef {import("./dom.js").Child} Child */
/** @typedef {"win" | "loss"} Ending */

/**
 * Shows the panel. It grows upwards, so a line that is filled in later moves no button.
 * @param {Ending} ending
 * @param {{title: string, lines: Child[], buttons: Child[], close?: HTMLElement}} content
 */
export function showEndPanel(ending, { title, lines, buttons, close }) {
  const panel = byId("end-panel");
  const takesFocus = panel.hidden || panel.contains(document.activeElement);
  const heading = html("h2", { tabindex: -1 }, title);
  setChildren(
    panel,
    heading,
    html("div", { class: "end-lines" }, ...lines),
    close,
    html("div", { class: "actions" }, ...buttons),
  );
  panel.dataset.ending = ending;
  panel.hidden = false;
  // Focus the heading and not a button, so that an extra Enter does not start a new deal.
  if (takesFocus && !isDialogOpen()) heading.focus();
}

/**
 * Hides the panel, if it shows this ending.
 * @param {Ending} ending
 */
export function hideEndPanel(ending) {
  const panel = byId("end-panel");
  if (panel.hidden || panel.dataset.ending !== ending) return;
  if (panel.contains(document.activeElement)) focusBoard();
  panel.hidden = true;
}

/**
 * Returns the panel's copy of a toolbar button. It reads the same, and has a longer name, so that
 * screen readers and scripts can tell the two apart.
 * @param {"newDeal" | "restart"} name
 * @param {() => unknown} run
 * @param {string} [style]
 */
export function toolbarTwin(name, run, style) {
  const twin = button(t(`toolbar.${name}`), run, style);
  twin.setAttribute("aria-label", t(`ending.${name}`));
  return twin;
}
