/** What compiled messages call. It stands in for the library's runtime, to change `number`. */

export { plural, select } from "@messageformat/runtime";

/** Whose numbers and dates to write. The page's head has chosen. */
export function locale() {
  return String(document.documentElement.dataset.locale);
}

/**
 * `Intl` takes tens of milliseconds to wake, which the first paint cannot spare, and it has
 * nothing to add to a small whole number.
 * @param {string} _language
 * @param {number} value
 * @param {number} [offset]
 */
export function number(_language, value, offset = 0) {
  const shown = value - offset;
  return Number.isInteger(shown) && shown < 1000 ? String(shown) : shown.toLocaleString(locale());
}
