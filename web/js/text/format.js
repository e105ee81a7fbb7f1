/** Formats numbers, times, dates and lists for the page's locale. */

import { locale, number } from "./message-runtime.js";
import { t } from "./translate.js";

/**
 * Formats a number.
 * @param {number} value
 */
export function count(value) {
  return number("", value);
}

/**
 * Formats a fraction as a percentage.
 * @param {number} share
 * @param {number} [digits]
 */
export function percent(share, digits = 0) {
  const precision = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return share.toLocaleString(locale(), { style: "percent", ...precision });
}

/**
 * Joins items into a list with no "and". It runs before the first paint, so it avoids `Intl`, which
 * is slow to initialise.
 * @param {string[]} items
 */
export function series(items) {
  return items.join(t("language.betweenItems"));
}

/**
 * Joins phrases as `series` joins strings.
 * @param {import("./translate.js").Phrase[]} items
 */
export function phraseSeries(items) {
  return items.flatMap((item, index) => (index > 0 ? [t("language.betweenItems"), ...item] : item));
}

/**
 * Formats a duration as M:SS or H:MM:SS.
 * @param {number} milliseconds
 */
export function duration(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/**
 * Returns a date in the player's time zone, as YYYY-MM-DD.
 * @param {Date} date
 */
export function isoDate(date) {
  return `${padded(date.getFullYear(), 4)}-${padded(date.getMonth() + 1)}-${padded(date.getDate())}`;
}

/**
 * Formats a date for display.
 * @param {Date | string} date A string is YYYY-MM-DD.
 * @param {Intl.DateTimeFormatOptions} [options]
 */
export function showDate(date, options = { day: "numeric", month: "short", year: "numeric" }) {
  // Noon, because a clock change can skip midnight.
  return (typeof date === "string" ? new Date(`${date}T12:00`) : date).toLocaleDateString(
    locale(),
    options,
  );
}

/**
 * Returns the first day of the week, from 1 for Monday to 7 for Sunday. Browsers that lack
 * `weekInfo` get the catalogue's value.
 */
export function firstDayOfWeek() {
  /** @type {Intl.Locale & {getWeekInfo?(): {firstDay: number}, weekInfo?: {firstDay: number}}} */
  const region = new Intl.Locale(locale());
  return (region.getWeekInfo?.() ?? region.weekInfo)?.firstDay ?? Number(t("language.firstDay"));
}

/**
 * @param {number} number
 * @param {number} [width]
 */
function padded(number, width = 2) {
  return String(number).padStart(width, "0");
}
