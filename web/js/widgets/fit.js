/**
 * Fits words to the fixed boxes of the shell, in any language and at any size of text. An element
 * with `data-fit` gets the least value at which nothing spills out, and its styles say what each
 * value gives up.
 */

import { byId, setAttribute } from "./dom.js";

const TIGHTEST = 4;

export function keepShellFitted() {
  const app = byId("app");
  let isDue = false;

  function schedule() {
    if (!isDue) requestAnimationFrame(fitAll);
    isDue = true;
  }

  function fitAll() {
    isDue = false;
    // The frame goes first, since it shares out the width among the rest.
    fit(app, isTooWide);
    for (const box of app.querySelectorAll("[data-fit]")) fit(box, spills);
  }

  const changes = { childList: true, subtree: true, attributeFilter: ["hidden"] };
  const observer = new MutationObserver((records) => records.every(keepsFit) || schedule());
  for (const id of ["status", "dock", "play-tools", "ending"])
    observer.observe(byId(id), { ...changes, attributeOldValue: true });
  new ResizeObserver(fitAll).observe(byId("table"));
  document.fonts.ready.then(schedule);
}

/**
 * Every move hides what is hidden already. The clock and the count of moves change all the time,
 * and seldom change their width.
 * @param {MutationRecord} record
 */
function keepsFit({ type, target, oldValue, addedNodes: [added], removedNodes: [removed] }) {
  if (type === "attributes")
    return oldValue === /** @type {Element} */ (target).getAttribute("hidden");
  /** @param {Text} text */
  const shape = (text) => text.data.replace(/\d/g, "0");
  return added instanceof Text && removed instanceof Text && shape(added) === shape(removed);
}

/**
 * @param {Element} box
 * @param {(box: Element) => boolean} isTooFull
 */
function fit(box, isTooFull) {
  for (let step = 0; step <= TIGHTEST; step++) {
    setAttribute(box, "data-fit", String(step));
    if (!isTooFull(box)) return;
  }
}

/** @param {Element} box */
function spills(box) {
  return [box, ...box.querySelectorAll("p, button, :scope > div")].some(
    (part) => isTooWide(part) || part.scrollHeight > part.clientHeight + 1,
  );
}

/** @param {Element} box */
function isTooWide(box) {
  return box.scrollWidth > box.clientWidth;
}
