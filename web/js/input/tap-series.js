/** Tells whether a tap continues a double tap or a rhythm. It uses no DOM. */

const MIN_PAUSE_MS = 500;
const MAX_PAUSE_MS = 1100;
const PAUSE_IN_BEATS = 1.5;

/**
 * @template Aim
 * @typedef {object} TapSeries
 * @property {Aim} aim What its taps are meant for.
 * @property {number} lastTapAt
 * @property {number} pause A pause longer than this, in milliseconds, ends the series.
 * @property {boolean} hasBeat It has more than one tap.
 * @property {boolean} hasStrayed Its latest tap was ignored.
 */

/**
 * Returns the series that a tap starts.
 * @template Aim
 * @param {Aim} aim
 * @param {number} time
 * @returns {TapSeries<Aim>}
 */
export function startSeries(aim, time) {
  return { aim, lastTapAt: time, pause: MIN_PAUSE_MS, hasBeat: false, hasStrayed: false };
}

/**
 * Returns the series after one more tap with the same aim. A slower beat allows a longer pause.
 * @template Aim
 * @param {TapSeries<Aim>} series
 * @param {{aim: Aim, pressedAt: number, isStray: boolean}} tap
 * @param {number} time When the tap was released.
 * @returns {TapSeries<Aim>}
 */
export function continueSeries(series, { aim, pressedAt, isStray }, time) {
  const beat = pressedAt - series.lastTapAt;
  if (beat > MAX_PAUSE_MS) return startSeries(aim, time);
  // Otherwise a player who retries more and more slowly would never get through.
  const longest = isStray && series.hasStrayed ? series.pause : MAX_PAUSE_MS;
  const pause = Math.max(MIN_PAUSE_MS, Math.min(longest, beat * PAUSE_IN_BEATS));
  return { aim, lastTapAt: time, pause, hasBeat: true, hasStrayed: isStray };
}

/**
 * Returns the milliseconds for which a tap would still continue the series, or 0.
 * @param {TapSeries<unknown>} series
 * @param {number} time
 */
export function timeLeft({ lastTapAt, pause }, time) {
  return Math.max(0, lastTapAt + pause - time);
}
