/**
 * The one rule for taps on whatever appears or goes away: a tap that continues a double tap or a
 * rhythm is meant for what its first tap hit. If something else is there now, it does nothing.
 * It touches no element, and knows each thing only by a name.
 */

import { distance, TAP_SLOP } from "./gestures.js";

/** @import { Point } from "../board/geometry.js" */

/**
 * @typedef {object} Rhythm
 * @property {string} aim What its first tap hit.
 * @property {Point} point Where its latest tap fell.
 * @property {number} releasedAt
 * @property {number} pause How long a pause ends it.
 * @property {boolean} isRoaming Taps follow one another on the table, from card to card.
 * @property {boolean} isDisplaced What it aimed at has left that spot.
 * @property {boolean} hasStrayed Its latest tap did nothing.
 */

/** The cards and their places are one thing, since a tap on them is meant to change them. */
export const TABLE = "table";
/** How far apart, in pixels, two taps may fall and still be on one spot. */
const SPOT = 24;
const SHORTEST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 1100;
const PAUSE_IN_BEATS = 1.5;

/**
 * @param {object} screen
 * @param {(point: Point) => string} screen.thingAt
 * @param {(point: Point) => boolean} screen.isOverTable Even if something covers it there.
 */
export function createAim({ thingAt, isOverTable }) {
  /** @type {Rhythm | null} */
  let rhythm = null;
  /** @type {{point: Point, thing: string, isStray: boolean, beat: number} | null} */
  let press = null;

  /**
   * @param {number} time
   * @returns {boolean} Whether a tap now would continue a rhythm.
   */
  function update(time) {
    if (!rhythm || time - rhythm.releasedAt > rhythm.pause) return false;
    rhythm.isDisplaced ||= thingAt(rhythm.point) !== rhythm.aim;
    return true;
  }

  /**
   * For a rhythm that is still going on.
   * @param {Point} point
   * @param {string} thing
   */
  function wouldStray(point, thing) {
    if (!rhythm || thing === rhythm.aim) return false;
    const leavesTable = rhythm.aim === TABLE && !thing.startsWith(TABLE);
    if (leavesTable && rhythm.isRoaming && isOverTable(point)) return true;
    return (rhythm.isDisplaced || leavesTable) && distance(point, rhythm.point) <= SPOT;
  }

  /**
   * @param {Point} point
   * @param {number} time
   * @param {string} [thing] What is there, if that is known without looking.
   * @returns {boolean} Whether the press is astray.
   */
  function down(point, time, thing = thingAt(point)) {
    const beat = time - (rhythm?.releasedAt ?? -Infinity);
    const isStray = thing !== rhythm?.aim && update(time) && wouldStray(point, thing);
    press = { point, thing, isStray, beat };
    return isStray;
  }

  /**
   * @param {Point} point
   * @param {number} time
   * @returns {boolean} Whether the press was astray, or something came or went under it.
   */
  function up(point, time) {
    const [ended, before] = [press, rhythm];
    forget();
    if (!ended) return false;
    const { thing, isStray, beat } = ended;
    if (distance(point, ended.point) > TAP_SLOP && !isStray) return false;
    // A slow beat outlasts the shortest pause, and is known for a beat only by its second tap.
    const goesOn = before && (isStray || (thing === before.aim && beat <= LONGEST_PAUSE_MS));
    // Someone who tries again, ever more slowly, must not be kept waiting ever longer.
    const longest = isStray && before?.hasStrayed ? before.pause : LONGEST_PAUSE_MS;
    const pause = goesOn ? Math.min(longest, beat * PAUSE_IN_BEATS) : 0;
    const aim = goesOn ? before.aim : thing;
    rhythm = {
      aim,
      point,
      releasedAt: time,
      pause: Math.max(SHORTEST_PAUSE_MS, pause),
      isRoaming: Boolean(goesOn) && aim === TABLE,
      isDisplaced: Boolean(goesOn && before.isDisplaced),
      hasStrayed: isStray,
    };
    // The table keeps a press that began on it, so there is no need to hold its card up by looking.
    return isStray || (thing !== TABLE && thingAt(ended.point) !== thing);
  }

  function forget() {
    [rhythm, press] = [null, null];
  }

  return { down, up, forget, update, wouldStray, isDisplaced: () => Boolean(rhythm?.isDisplaced) };
}
