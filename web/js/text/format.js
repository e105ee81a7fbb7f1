/** Numbers, times and dates as the page writes them. */

/** The language of the page's text, so that dates and numbers match the words around them. */
const LOCALE = "en-GB";

/**
 * `Intl` takes tens of milliseconds to wake, which the first paint cannot spare.
 * @param {number} number
 */
export function count(number) {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ",");
}

/**
 * @param {number} share
 * @param {number} [digits]
 */
export function percent(share, digits = 0) {
  return `${(share * 100).toFixed(digits)}%`;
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
    LOCALE,
    options,
  );
}

/**
 * @param {number} number
 * @param {number} [width]
 */
function padded(number, width = 2) {
  return String(number).padStart(width, "0");
}
