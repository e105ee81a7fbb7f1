/** The coach during play: hints, the rewind, and descriptions that other features use. */

import {
  describeAdvice,
  describeLosingMove,
  describeNeverWinnable,
  describePlayed,
  describeStep,
  whichTwin,
} from "./advice.js";
import { sayIfStarting } from "./coach-job.js";
import { describeGains } from "./gains.js";
import { createHints } from "./hints.js";
import { createRewind } from "./rewind.js";

/** @param {import("../../game/page.js").Page} page */
export function createCoach(page) {
  const rewind = createRewind(page);
  const hints = createHints(page, rewind);

  /** @type {import("../../game/page.js").Hooks["onView"]} */
  const onView = (view, change) => {
    hints.onView(view, change);
    rewind.onView(view, change);
  };

  return {
    ...hints,
    ...rewind,
    onView,
    sayIfStarting: () => sayIfStarting(page),
    describeAdvice,
    describeGains,
    describePlayed,
    describeStep,
    describeLosingMove,
    describeNeverWinnable,
    whichTwin,
  };
}
