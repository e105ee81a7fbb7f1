/** Getting a file out of the page, and into it. */

import { html } from "../../widgets/dom.js";

/**
 * In an app on an iPhone's Home Screen, a download can open a preview with no way back.
 * @param {File} file
 * @returns {Promise<"done" | "cancelled" | "refused">} A share is refused too long after a tap.
 */
export async function handOver(file) {
  const files = [file];
  if (Reflect.get(navigator, "standalone") && navigator.canShare?.({ files })) {
    return navigator.share({ files }).then(
      () => "done",
      (error) => (error.name === "AbortError" ? "cancelled" : "refused"),
    );
  }
  const href = URL.createObjectURL(file);
  html("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return "done";
}

/**
 * @param {Blob} file
 * @returns {Promise<string | null>}
 */
export function readBase64(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(file);
  });
}
