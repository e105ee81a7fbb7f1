/** The coach during play: hints, the way back, and its words for other features to use. */

import {
  describeAim,
  describeNeverWinnable,
  describeStep,
  describeTurningPoint,
} from "./advice.js";
import { createHints } from "./hints.js";
import { createWayBack } from "./way-back.js";

/** @param {import("../../game/page.js").Page} page */
export function createCoach(page) {
  const wayBack = createWayBack(page);
  const hints = createHints(page, wayBack);

  /** @type {import("../../game/page.js").Hooks["onView"]} */
  const onView = (view, change) => {
    hints.onView(view, change);
    wayBack.onView(view, change);
  };

  return {
    ...hints,
    ...wayBack,
    onView,
    describeAim,
    describeStep,
    describeTurningPoint,
    describeNeverWinnable,
  };
}
