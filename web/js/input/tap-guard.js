/**
 * Decides which taps are stray. A tap that continues a double tap or a quick series of taps is
 * meant for whatever the first tap hit, so it is ignored if something else is there now. This
 * module uses no DOM, and identifies each target by a string. stray-taps.js connects it to the
 * page.
 */

import { distance, TAP_SLOP } from "./gestures.js";

/** @import { Point } from "../board/geometry.js" */

/**
 * @typedef {object} TapSeries
 * @property {string} firstTarget What its first tap hit.
 * @property {Point} point Where its latest tap fell.
 * @property {number} releasedAt
 * @property {number} pause A pause longer than this, in milliseconds, ends the series.
 * @property {boolean} isAcrossTable It has several taps, and began on the table.
 * @property {boolean} isDisplaced Its first target is no longer under `point`.
 * @property {boolean} hasStrayed Its latest tap was ignored.
 */

/** The cards and places count as one target, since tapping them is meant to change them. */
export const TABLE = "table";
/** Two taps within this many pixels are on the same spot. */
const SAME_SPOT_DISTANCE = 24;
const MIN_PAUSE_MS = 500;
const MAX_PAUSE_MS = 1100;
const PAUSE_IN_INTERVALS = 1.5;

/**
 * Creates the guard, which is given every press and release and says whether to ignore it.
 * @param {object} screen
 * @param {(point: Point) => string} screen.targetAt
 * @param {(point: Point) => boolean} screen.isOverTable True even if something covers the table.
 */
export function createTapGuard({ targetAt, isOverTable }) {
  /** @type {TapSeries | null} */
  let series = null;
  /** @type {{point: Point, target: string, isStray: boolean, interval: number} | null} */
  let press = null;

  /**
   * Notes whether the first target of the series has moved away.
   * @param {number} time
   * @returns {boolean} Whether a tap now would continue the series.
   */
  function update(time) {
    if (!series || time - series.releasedAt > series.pause) return false;
    series.isDisplaced ||= targetAt(series.point) !== series.firstTarget;
    return true;
  }

  /**
   * Returns whether a tap on this target would be stray, assuming that the series is still active.
   * @param {Point} point
   * @param {string} target
   */
  function wouldStray(point, target) {
    if (!series || target === series.firstTarget) return false;
    const leavesTable = series.firstTarget === TABLE && !target.startsWith(TABLE);
    if (leavesTable && series.isAcrossTable && isOverTable(point)) return true;
    return (
      (series.isDisplaced || leavesTable) && distance(point, series.point) <= SAME_SPOT_DISTANCE
    );
  }

  /**
   * Records a press.
   * @param {Point} point
   * @param {number} time
   * @param {string} [target] What is at the point, if that is known without a hit test.
   * @returns {boolean} Whether the press is stray.
   */
  function down(point, time, target = targetAt(point)) {
    const interval = time - (series?.releasedAt ?? -Infinity);
    const isStray = target !== series?.firstTarget && update(time) && wouldStray(point, target);
    press = { point, target, isStray, interval };
    return isStray;
  }

  /**
   * Records a release.
   * @param {Point} point
   * @param {number} time
   * @returns {boolean} Whether to ignore the tap: it was stray, or its target changed during it.
   */
  function up(point, time) {
    const [ended, before] = [press, series];
    reset();
    if (!ended) return false;
    const { target, isStray, interval } = ended;
    if (distance(point, ended.point) > TAP_SLOP && !isStray) return false;
    // In a slow series the interval exceeds the minimum pause, so it is recognised only at the
    // second tap.
    const continues =
      before && (isStray || (target === before.firstTarget && interval <= MAX_PAUSE_MS));
    // Repeated stray taps do not lengthen the pause, or a player who retries more and more slowly
    // would never get through.
    const maxPause = isStray && before?.hasStrayed ? before.pause : MAX_PAUSE_MS;
    const pause = continues ? Math.min(maxPause, interval * PAUSE_IN_INTERVALS) : 0;
    const firstTarget = continues ? before.firstTarget : target;
    series = {
      firstTarget,
      point,
      releasedAt: time,
      pause: Math.max(MIN_PAUSE_MS, pause),
      isAcrossTable: Boolean(continues) && firstTarget === TABLE,
      isDisplaced: Boolean(continues && before.isDisplaced),
      hasStrayed: isStray,
    };
    // The table captures a press that began on it, so skip the hit test, which would delay the
    // card.
    return isStray || (target !== TABLE && targetAt(ended.point) !== target);
  }

  function reset() {
    [series, press] = [null, null];
  }

  return { down, up, reset, update, wouldStray, isDisplaced: () => Boolean(series?.isDisplaced) };
}
