/**
 * Fits text into the shell's fixed boxes, in any language and at any text size. An element with
 * `data-fit` gets the lowest level at which nothing overflows. The style sheets say what each level
 * shrinks or hides.
 */

import { byId, setAttribute } from "./dom.js";

const MAX_FIT_LEVEL = 4;

/** Fits the shell's boxes now, when the screen changes, and when their content does. */
export function keepShellFitted() {
  const app = byId("app");
  /** @type {Set<Element>} */
  const due = new Set();

  /** @param {Element} part */
  function schedule(part) {
    if (due.size === 0) requestAnimationFrame(fitDue);
    due.add(part);
  }

  function fitDue() {
    for (const part of due) fitWithin(part);
    due.clear();
  }

  function fitAll() {
    // The whole shell goes first, since it decides the widths of the boxes in it.
    fit(app, isTooWide);
    for (const part of app.children) fitWithin(part);
  }

  const changes = { childList: true, subtree: true, attributeFilter: ["hidden"] };
  for (const part of app.querySelectorAll(":scope > [data-fit], #message-area, #dock")) {
    const observer = new MutationObserver((records) => {
      if (!records.every(cannotAffectFit)) schedule(part);
    });
    observer.observe(part, { ...changes, attributeOldValue: true, characterDataOldValue: true });
  }
  // A bar or the dock changes the room that the other boxes have.
  new MutationObserver(fitAll).observe(app, { attributeFilter: ["data-bar", "data-dock"] });
  new ResizeObserver(fitAll).observe(byId("table"));
  // Reading `ready` forces a layout, which would lengthen the page's longest task.
  requestAnimationFrame(() => document.fonts.ready.then(fitAll));
}

/** @param {Element} part */
function fitWithin(part) {
  if (part.matches("[data-fit]")) fit(part, overflows);
  for (const box of part.querySelectorAll("[data-fit]")) fit(box, overflows);
}

/**
 * Returns whether a mutation cannot affect the fit: `hidden` set to the value it had, which every
 * move does, or text in which only digits changed, as in the clock.
 * @param {MutationRecord} record
 */
function cannotAffectFit({ type, target, oldValue }) {
  if (type === "attributes")
    return oldValue === /** @type {Element} */ (target).getAttribute("hidden");
  /** @param {string | null} text */
  const shape = (text) => text?.replace(/\d/g, "0");
  return type === "characterData" && shape(oldValue) === shape(target.nodeValue);
}

/**
 * @param {Element} box
 * @param {(box: Element) => boolean} isTooFull
 */
function fit(box, isTooFull) {
  for (let level = 0; level <= MAX_FIT_LEVEL; level++) {
    setAttribute(box, "data-fit", String(level));
    if (!isTooFull(box)) return;
  }
}

/** @param {Element} box */
function overflows(box) {
  return [box, ...box.querySelectorAll("p, button, :scope > div")].some(
    (part) => isTooWide(part) || part.scrollHeight > part.clientHeight + 1,
  );
}

/** @param {Element} box */
function isTooWide(box) {
  return box.scrollWidth > box.clientWidth;
}
