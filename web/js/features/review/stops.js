/** The stops of the walk: each moment, and the position that shows why the game was lost. */

/** @import { Moment, Review } from "../../engine/protocol.js" */
/** @typedef {{name: "moment" | "why", at: number}} Stop */

/**
 * Returns the stops in the order of the game.
 * @param {Review | null} review
 * @returns {Stop[]}
 */
export function stopsOf(review) {
  if (!review?.moments) return [];
  /** @type {Stop[]} */
  const stops = review.moments.map(({ at }) => ({ name: "moment", at }));
  // A card that is still in the stock cannot be marked, so a later position may show more.
  const loss = review.losses.find(({ holders }) => holders.length > 0) ?? review.losses[0];
  if (loss) stops.unshift({ name: "why", at: loss.at });
  return stops.sort((one, other) => one.at - other.at);
}

/**
 * @param {Review | null} review
 * @param {number} at
 */
export function momentAt(review, at) {
  return review?.moments?.find((moment) => moment.at === at);
}

/**
 * @param {Review | null} review
 * @param {number} at
 */
export function lossAt(review, at) {
  return review?.losses.find((loss) => loss.at === at);
}

/**
 * Returns the moment at which the game was lost, if there is one.
 * @param {Review | null} review
 */
export function turningPoint(review) {
  return review?.moments?.find(({ kind }) => kind !== "mistake");
}
