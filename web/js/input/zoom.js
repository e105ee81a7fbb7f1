/** Getting back from a pinch. The table takes every touch, unless the page is enlarged. */

import { DIALOG_CHANGE, isDialogOpen } from "../widgets/dialog.js";

/** Returns whether the player has pinched the page larger. */
export function isZoomed() {
  return (visualViewport?.scale ?? 1) > 1.01;
}

/**
 * Lets two fingers move and shrink an enlarged table, and ends a dialog's zoom when it closes.
 * @param {HTMLElement} board
 */
export function listenToZoom(board) {
  let wasTableZoomed = false;

  function onZoom() {
    board.toggleAttribute("data-zoomed", isZoomed());
    if (!isDialogOpen()) wasTableZoomed = isZoomed();
  }

  visualViewport?.addEventListener("resize", onZoom);
  addEventListener(DIALOG_CHANGE, () => {
    if (!isDialogOpen() && isZoomed() && !wasTableZoomed) resetZoom();
  });
}

/** No script can set the zoom, but a browser obeys a new limit on it. */
function resetZoom() {
  const limit = ", maximum-scale=1";
  const viewport = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=viewport]"));
  const usual = viewport.content.replace(limit, "");
  viewport.content = usual + limit;
  requestAnimationFrame(() => requestAnimationFrame(() => viewport.setAttribute("content", usual)));
}
