/** The runtime that compiled messages call: @messageformat/runtime, with a faster `number`. */

export { plural, select } from "@messageformat/runtime";

/** Returns the locale for numbers and dates, which features/language/early-language.js has chosen. */
export function locale() {
  return String(document.documentElement.dataset.locale);
}

/**
 * Formats a number. Small integers bypass `Intl`, whose initialisation would delay the first paint
 * by tens of milliseconds.
 * @param {string} _language
 * @param {number} value
 * @param {number} [offset]
 */
export function number(_language, value, offset = 0) {
  const shown = value - offset;
  return Number.isInteger(shown) && shown < 1000 ? String(shown) : shown.toLocaleString(locale());
}
