/** Getting a file out of the page, by the share sheet or as a download. */

import { hasServiceWorkers, isHomeScreenApp } from "../runtime/offline.js";
import { html } from "./dom.js";

/**
 * @typedef {"saved" | "cancelled" | "tapAgain" | "unsure" | "impossible"} SaveResult
 *   `tapAgain`: a share sheet opens only straight after a tap. `unsure`: a download was started in
 *   a browser that may ignore it.
 */

/**
 * Returns whether a download can be relied on. In an iOS Home Screen app it opens a preview with no
 * way back. A browser inside another iOS app, known by having no service workers, may ignore it.
 */
export function canDownload() {
  return !isHomeScreenApp() && hasServiceWorkers();
}

/**
 * Prefers the share sheet, except on a computer, whose sheet has no way to save a file.
 * @param {File} file
 * @returns {Promise<SaveResult>}
 */
export async function saveFile(file) {
  const files = [file];
  const prefersSheet = !canDownload() || matchMedia("(pointer: coarse)").matches;
  if (prefersSheet && navigator.canShare?.({ files })) {
    try {
      await navigator.share({ files });
      return "saved";
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return "cancelled";
      // Chrome refuses some types of file that `canShare` accepts, and can download them instead.
      if (!canDownload()) return "tapAgain";
    }
  }
  if (isHomeScreenApp()) return "impossible";
  const href = URL.createObjectURL(file);
  html("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return canDownload() ? "saved" : "unsure";
}
