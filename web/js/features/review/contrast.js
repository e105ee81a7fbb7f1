/** Sets the line that was played beside the better one, each with what it gains and costs. */

import { phrase, sentences, t } from "../../text/translate.js";
import { lossAt } from "./stops.js";

/** @import { Gains, Line, Loss, Moment, View } from "../../engine/protocol.js" */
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
 * @param {import("./screens.js").Context} context Its view has the cards of the moment.
 * @returns {Row[]}
 */
export function contrastRows(moment, { review, view, coach }) {
  const loss = moment.kind === "losing_move" ? lossAt(review, moment.at + 1) : undefined;
  const wasBadLuck = Boolean(review?.findings.badLuck);
  const isSameCard = moment.played.steps[0]?.card === moment.better.steps[0]?.card;

  /** @type {(kind: Row["kind"], line: Line, said: (Text | false)[]) => Row} */
  function row(kind, { steps }, said) {
    const [first] = steps;
    const more = steps.slice(1).filter(({ card }) => card).length;
    const label = sentences(
      first && kind === "played" && coach.describePlayed(first),
      first && kind === "better" && phrase("review.better", { step: coach.describeStep(first) }),
      more > 0 && t("review.moreMoves", { count: more }),
    );
    const kept = said.filter(Boolean).slice(0, MAX_SENTENCES);
    const values = { goes: first?.goes ?? "draw", card: first?.card ?? "", more };
    return {
      kind,
      label,
      brief: isSameCard ? label : phrase(`review.${kind}.brief`, values),
      outcome: kept.length > 0 ? sentences(...kept) : t("gain.none"),
    };
  }
  return [
    row(
      "played",
      moment.played,
      playedOutcome(moment, describeCover(moment, view), loss, wasBadLuck),
    ),
    row("better", moment.better, betterOutcome(moment, loss)),
  ];
}

/**
 * Says which waste card the game turned the stock onto, if the better line plays that card.
 * @param {Moment} moment
 * @param {View} view
 */
function describeCover({ played, better, finding }, view) {
  if (played.steps[0]?.goes !== "draw")
    return finding?.theme === "early_draw" && phrase("review.thenCovers", finding);
  const [id, card = ""] = view.places.waste?.at(-1) ?? [];
  const isWanted = better.steps.some((step) => step.card && step.id === id);
  return isWanted && phrase("review.covers", { card });
}

/**
 * @param {Moment} moment
 * @param {Text | false} cover
 * @param {Loss | undefined} loss
 * @param {boolean} wasBadLuck
 * @returns {(Text | false)[]}
 */
function playedOutcome({ kind, played: { steps, gains } }, cover, loss, wasBadLuck) {
  if (kind === "mistake")
    return cover && steps.length > 1
      ? [changes(gains).find(Boolean) ?? false, cover]
      : [cover, ...changes(gains)];
  const cost = cover || (gains.empty < 0 && phrase("cost.empty", { count: -gains.empty }));
  if (kind === "last_chance") return [cost, t("try.unknown")];
  const result = loss ? phrase("why.now", { card: loss.card, which: loss.which }) : t("try.lost");
  return wasBadLuck ? [result, t("coach.badLuck")] : [cost, result];
}

/** @type {(moment: Moment, loss: Loss | undefined) => (Text | false)[]} */
function betterOutcome({ kind, better, finding }, loss) {
  // Where only the second copy is stuck, one going home proves nothing.
  const rescued =
    loss?.which !== "second" &&
    better.steps.find(({ goes, card }) => goes === "home" && card === loss?.card)?.card;
  // The card that moves first is gold, which hides any other mark on it.
  const pile = finding?.marked.includes(better.steps[0]?.id ?? -1) ? "own" : "orange";
  return [
    rescued ? phrase("review.getsHome", { card: rescued }) : false,
    kind !== "mistake" && t("try.wins"),
    finding?.theme === "buried_low_card" && phrase("review.digsOut", finding),
    finding?.theme === "missed_space" && t("review.empties", { pile }),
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
