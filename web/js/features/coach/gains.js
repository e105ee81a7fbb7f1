/** Puts what a line of moves gains and costs into words. */

import { phrase, sentences } from "../../text/translate.js";

/** @typedef {{home: number, empty: number, waste: number, order: number}} Gains */

/**
 * Returns a sentence for each gain, the most telling first.
 * @param {Gains} gains
 */
export function gainSentences({ home, empty, waste, order }) {
  return [
    home > 0 && phrase("gain.home", { count: home }),
    empty > 0 && phrase("gain.empty", { count: empty }),
    waste > 0 && phrase("gain.waste", { count: waste }),
    order > 0 && phrase("gain.order", { count: order }),
  ].filter((sentence) => sentence !== false);
}

/**
 * Says all that a line gains, and then what it costs.
 * @param {Gains} gains
 */
export function describeGains(gains) {
  const { empty, waste, order } = gains;
  const gained = gainSentences(gains);
  return sentences(
    ...(gained.length > 0 ? gained : [phrase("gain.none")]),
    empty < 0 && phrase("cost.empty", { count: -empty }),
    waste < 0 && phrase("cost.waste", { count: -waste }),
    order < 0 && phrase("cost.order", { count: -order }),
  );
}
