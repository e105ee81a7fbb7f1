/** Numbers, times, dates and lists as the page's language writes them. */

import { locale, number } from "./message-runtime.js";
import { t } from "./translate.js";

/** @param {number} value */
export function count(value) {
  return number("", value);
}

/**
 * @param {number} share
 * @param {number} [digits]
 */
export function percent(share, digits = 0) {
  const precision = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return share.toLocaleString(locale(), { style: "percent", ...precision });
}

/** @param {string[]} items */
export function anyOf(items) {
  return new Intl.ListFormat(locale(), { type: "disjunction" }).format(items);
}

/**
 * A bare series, with no "and". It labels the first board, so it must not wake `Intl`.
 * @param {string[]} items
 */
export function series(items) {
  return items.join(t("language.betweenItems"));
}

/** @param {number} milliseconds */
export function duration(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/**
 * The date on the player's own calendar, as YYYY-MM-DD.
 * @param {Date} date
 */
export function isoDate(date) {
  return `${padded(date.getFullYear(), 4)}-${padded(date.getMonth() + 1)}-${padded(date.getDate())}`;
}

/**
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

/** From 1 for Monday to 7 for Sunday. Not every browser knows, so each catalogue says too. */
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
