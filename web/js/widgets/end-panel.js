/** The panel that ends a game, won or lost: a heading, a few lines, and what to do next. */

import { t } from "../text/translate.js";
import { button } from "./controls.js";
import { isDialogOpen } from "./dialog.js";
import { byId, html, setChildren } from "./dom.js";
import { focusBoard } from "./focus.js";
import { closeNotice, showNotice } from "./notices.js";

/** @typedef {import("./dom.js").Child} Child */
/** @typedef {"win" | "loss"} Ending */

/** The event fired on the window after the panel has been shown or hidden. */
export const END_PANEL_CHANGE = "endpanelchange";

/**
 * Gives the panel its content. It grows upwards, so a line that is filled in later moves no button.
 * @param {Ending} ending
 * @param {{title: string, lines: Child[], buttons: Child[], close?: HTMLElement}} content
 */
export function fillEndPanel(ending, { title, lines, buttons, close }) {
  const panel = byId("end-panel");
  const hadFocus = panel.contains(document.activeElement);
  const heading = html("h2", { tabindex: -1 }, title);
  setChildren(
    panel,
    heading,
    html("div", { class: "end-lines" }, ...lines),
    close,
    html("div", { class: "actions" }, ...buttons),
  );
  panel.dataset.ending = ending;
  if (hadFocus) heading.focus();
}

export function showEndPanel() {
  closeNotice("ending");
  if (isEndPanelShown()) return;
  setHidden(false);
  // Focus the heading and not a button, so that an extra Enter does not start a new deal.
  if (!isDialogOpen()) byId("end-panel").querySelector("h2")?.focus();
}

export function isEndPanelShown() {
  return !byId("end-panel").hidden;
}

/** Hides the panel, and leaves a notice that brings it back. */
export function putEndPanelAside() {
  setHidden(true);
  const title = byId("end-panel").querySelector("h2")?.textContent ?? "";
  showNotice("ending", title, { actions: [{ label: t("loss.whatNow"), run: showEndPanel }] });
}

/**
 * Hides the panel or its notice, if it has this ending.
 * @param {Ending} ending
 */
export function hideEndPanel(ending) {
  const panel = byId("end-panel");
  if (panel.dataset.ending !== ending) return;
  delete panel.dataset.ending;
  closeNotice("ending");
  setHidden(true);
}

/** @param {boolean} isHidden */
function setHidden(isHidden) {
  const panel = byId("end-panel");
  if (isHidden && panel.contains(document.activeElement)) focusBoard();
  panel.hidden = isHidden;
  dispatchEvent(new Event(END_PANEL_CHANGE));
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
