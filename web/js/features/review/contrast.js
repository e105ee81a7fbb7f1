/** Sets the line that was played beside the better one, each with what it gains and costs. */

import { phrase, sentences, t } from "../../text/translate.js";
import { lossAt } from "./stops.js";
import { describeLoss } from "./words.js";

/** @import { Gains, Line, Moment, Review } from "../../engine/protocol.js" */
/** @import { Text } from "../../text/translate.js" */

/**
 * @typedef {object} Row
 * @property {"played" | "better"} kind
 * @property {Text} label It gives only the first move, which leaves something for Try again.
 * @property {Text} brief The label for a small panel, which leaves the move to its arrow.
 * @property {Text} outcome
 */

/** More would not be read, and would not fit on a phone. */
const MAX_SENTENCES = 2;

/**
 * @param {Moment} moment
 * @param {Review | null} review
 * @param {import("./screens.js").Coach} coach
 * @returns {Row[]}
 */
export function contrastRows(moment, review, coach) {
  const isSameCard = moment.played.steps[0]?.card === moment.better.steps[0]?.card;

  /** @type {(kind: Row["kind"], line: Line, said: (Text | false)[]) => Row} */
  function row(kind, { steps }, said) {
    const [first] = steps;
    const more = steps.slice(1).filter(({ card }) => card).length;
    const moves = sentences(
      first && coach.describeStep(first),
      more > 0 && t("review.moreMoves", { count: more }),
    );
    const kept = said.filter(Boolean).slice(0, MAX_SENTENCES);
    const label = phrase(`review.${kind}`, { step: moves });
    const values = { goes: first?.goes ?? "draw", card: first?.card ?? "", more };
    return {
      kind,
      label,
      brief: isSameCard ? label : phrase(`review.${kind}.brief`, values),
      outcome: kept.length > 0 ? sentences(...kept) : t("gain.none"),
    };
  }
  return [
    row("played", moment.played, playedOutcome(moment, review)),
    row("better", moment.better, betterOutcome(moment)),
  ];
}

/** @type {(moment: Moment, review: Review | null) => (Text | false)[]} */
function playedOutcome({ kind, at, played }, review) {
  if (kind === "last_chance") return [t("try.unknown")];
  if (kind === "mistake") return changes(played.gains);
  const loss = lossAt(review, at + 1);
  const reason = loss ? describeLoss(loss) : t("try.lost");
  return [reason, Boolean(review?.findings.badLuck) && t("coach.badLuck")];
}

/** @type {(moment: Moment) => (Text | false)[]} */
function betterOutcome({ kind, better, finding }) {
  return [
    kind !== "mistake" && t("try.wins"),
    finding?.theme === "buried_low_card" && phrase("review.digsOut", finding),
    finding?.theme === "missed_space" && t("review.empties"),
    ...changes(finding?.theme === "missed_space" ? { ...better.gains, empty: 0 } : better.gains, {
      gainsOnly: true,
    }),
  ];
}

/**
 * Returns a sentence for each count that changes, the most telling first.
 * @param {Gains} gains
 */
function changes({ home, empty, waste, order }, { gainsOnly = false } = {}) {
  const hasCost = !gainsOnly && Math.min(empty, order) < 0;
  return [
    home > 0 && phrase("gain.home", { count: home }),
    empty > 0 && phrase("gain.empty", { count: empty }),
    hasCost && empty < 0 && phrase("cost.empty", { count: -empty }),
    hasCost && order < 0 && phrase("cost.order", { count: -order }),
    waste > 0 && phrase("gain.waste", { count: waste }),
    // Filling an empty pile always tidies another, which is no reason to praise it.
    !hasCost && order > 0 && phrase("gain.order", { count: order }),
  ];
}
