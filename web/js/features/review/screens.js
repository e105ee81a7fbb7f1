/** What the panel says, offers and marks in each state of the walk. */

import { sentences, t } from "../../text/translate.js";
import { contrastRows } from "./contrast.js";
import { lossAt, momentAt, stopsOf, turningPoint } from "./stops.js";
import { describeLoss, describeMoment, describeStrengths, headline, nameOf } from "./words.js";

/** @import { Gains, LosingMove, Loss, Moment, Review, Step, View } from "../../engine/protocol.js" */
/** @import { Text } from "../../text/translate.js" */

/**
 * @typedef {object} Coach
 * @property {(findings: LosingMove) => Text} describeNeverWinnable
 * @property {(step: Step) => Text} describeStep
 * @property {(step: Step) => Text} describePlayed
 * @property {(gains: Gains) => Text} describeGains
 * @property {(findings: LosingMove) => void} showAdvice
 * @property {() => () => void} sayIfStarting
 *
 * @typedef {object} Context
 * @property {import("./walk.js").WalkState} state
 * @property {Review | null} review
 * @property {View} view
 * @property {number} length The moves of the game under review.
 * @property {Coach} coach
 * @property {boolean} hasCoach
 * @property {Moment} [moment] The one that Try again and Show me are about.
 * @property {boolean} hasUnseen Whether some moment has not been visited.
 * @property {boolean} wasShown Whether Show me has played that moment's better line.
 * @property {NonNullable<Moment["finding"]>["theme"]} [theme] The one to practise.
 *
 * @typedef {import("../../board/marks.js").Highlight & {subjects?: number[], holders?: number[]}} Marks
 * @typedef {"back" | "undo" | "playOn" | "askCoach" | "practise" | "check" | "tryAgain" | "showMe" | "next"} Action
 *
 * @typedef {object} Screen
 * @property {string} title
 * @property {Text} lead The one thing to read.
 * @property {Text[]} [notes]
 * @property {import("./contrast.js").Row[]} [rows] Lines of play, to be compared.
 * @property {(Action | false | undefined)[]} actions
 * @property {Action} [primary] The one to suggest, if that is not Next.
 * @property {Marks} [marks]
 */

/** @type {Action[]} */
const AT_A_MOMENT = ["back", "tryAgain", "showMe", "next"];
const TO_MOVE_CARDS = /** @type {const} */ (["tryAgain", "playOn"]);

/**
 * @param {Context} context
 * @returns {Screen}
 */
export function screenOf(context) {
  const { state, review, moment } = context;
  if (state.name === "start" && context.hasCoach) return start(context);
  if (state.name === "end" && review) return end(context, review);
  const loss = state.name === "why" && lossAt(review, state.at);
  if (loss) return why(context, loss);
  if (state.name === "moment" && moment) return contrast(context, moment);
  if (state.name === "try" && moment) return trying(context, moment);
  if (state.name === "show" && moment) return showing(context, moment);
  return browsing(context);
}

/**
 * Answers a tap on cards that cannot be moved, by naming and suggesting the button that frees them.
 * @param {Screen} screen
 * @returns {Screen}
 */
export function withHowToMove(screen) {
  const action = TO_MOVE_CARDS.find((each) => screen.actions.includes(each));
  const note = action
    ? t("review.howToMove", { button: t(`review.${action}`) })
    : t("refusal.wrong_mode", { mode: "reviewing" });
  return { ...screen, lead: "", notes: [note], rows: [], primary: action ?? screen.primary };
}

/** @type {(context: Context) => Screen} */
function start(context) {
  const { review, moment, length } = context;
  const count = review?.moments?.length;
  const hasMore = stopsOf(review).length + (review?.strengths.length ?? 0) > 0;
  return {
    title: t("review.name"),
    lead: headline(review, context.coach),
    notes: [
      count === undefined
        ? t("review.reading")
        : length
          ? sentences(t("review.count", { count }), stillLooking(review))
          : "",
    ],
    actions: [playOn(context), moment && "tryAgain", (count === undefined || hasMore) && "next"],
  };
}

/** @type {(context: Context) => Screen} */
function browsing(context) {
  const { state, review, length, hasCoach } = context;
  const moment = momentAt(review, state.at);
  return {
    title: t("review.name"),
    lead: t("review.after", { moves: state.at, length, verdict: verdictOf(context) }),
    notes: [moment ? describeMoment(moment) : ""],
    actions: [
      playOn(context),
      !hasCoach && "askCoach",
      moment && "tryAgain",
      stopsOf(review).length > 0 && "next",
    ],
    primary: hasCoach ? "next" : "askCoach",
    marks: moment && marksOf(moment),
  };
}

/** @type {(context: Context, moment: Moment) => Screen} */
function contrast(context, moment) {
  const subjects = moment.finding?.marked ?? lossAt(context.review, moment.at + 1)?.copies;
  return {
    title: titleOf(context, moment),
    lead: describeMoment(moment),
    rows: contrastRows(moment, context),
    actions: AT_A_MOMENT,
    primary: context.wasShown ? "next" : "showMe",
    marks: { ...marksOf(moment), good: moment.better.steps[0], subjects },
  };
}

/** @type {(context: Context, moment: Moment) => Screen} */
function trying(context, moment) {
  const { state, view, coach, wasShown } = context;
  const { outcome = "open", gains } = state.result ?? {};
  const title = titleOf(context, moment);
  if (outcome === "open") {
    // A draw ends a try, so with no stock the player needs a button to end it.
    const needsCheck = moment.kind === "mistake" && !view.places.stock?.length;
    const finish = needsCheck ? "check" : view.places.waste ? "draw" : "row";
    const isPutOff = moment.kind !== "mistake" && state.result && view.moves > 0;
    return {
      title,
      lead: moment.kind === "mistake" ? t("try.find", { finish }) : t("try.findWin"),
      notes: [isPutOff ? t("try.goOn") : describeMoment(moment)],
      actions: ["undo", needsCheck ? "check" : "tryAgain", "showMe", "next"],
      primary: "check",
      marks: view.moves === 0 ? marksOf(moment) : { subjects: moment.finding?.marked },
    };
  }
  // The one move that gets past a losing move may be the one that the arrow has just shown.
  const solved =
    moment.kind === "mistake"
      ? sentences(!wasShown && t("try.praise"), t("try.asGood"))
      : sentences(t("try.works"), t("try.wins"));
  return {
    title,
    lead: outcome === "solved" ? solved : t(`try.${outcome}`),
    notes: [gains && moment.kind === "mistake" ? coach.describeGains(gains) : ""],
    actions: ["undo", "tryAgain", "showMe", "next"],
    primary: outcome === "solved" ? "next" : "tryAgain",
  };
}

/** @type {(context: Context, moment: Moment) => Screen} */
function showing(context, moment) {
  const { state, coach } = context;
  const { steps } = moment.better;
  const made = state.made ?? 0;
  const screen = { title: titleOf(context, moment), actions: AT_A_MOMENT };
  const step = steps[made];
  if (!step) {
    const wins = moment.kind !== "mistake" && t("try.wins");
    const outcome = sentences(coach.describeGains(moment.better.gains), wins);
    const marks = { subjects: moment.finding?.marked };
    return { ...screen, lead: t("review.shown"), notes: [outcome], marks };
  }
  return {
    ...screen,
    lead: coach.describeStep(step),
    notes: [t("review.showing", { number: made + 1, count: steps.length })],
    marks: { good: step, subjects: moment.finding?.marked },
  };
}

/** @type {(context: Context, loss: Loss) => Screen} */
function why({ moment, review }, loss) {
  const { isLowest, staysCovered, copies, holders } = loss;
  const cause = staysCovered ? "why.buried" : "why.covered";
  const followsLosingMove = loss.at - 1 === review?.findings.lastWinnable;
  return {
    title: t("review.why"),
    lead: describeLoss(loss),
    notes: [
      sentences(
        !followsLosingMove && t("why.when", { number: loss.at }),
        holders.length > 0 && t(cause, { count: holders.length }),
        copies.length === 0 && t("why.inStock"),
        isLowest && t("why.lowest"),
      ),
    ],
    actions: moment ? AT_A_MOMENT : ["back", "next"],
    marks: { subjects: copies, holders },
  };
}

/** @type {(context: Context, review: Review) => Screen} */
function end(context, review) {
  return {
    title: t("review.end"),
    lead:
      turningPoint(review)?.at === context.state.at
        ? t("review.winFromHere")
        : headline(review, context.coach),
    notes: [stillLooking(review), ...describeStrengths(review, !context.view.places.waste)],
    actions: [
      "back",
      context.theme && !context.hasUnseen && "practise",
      playOn(context),
      context.hasUnseen && "next",
    ],
    primary: context.hasUnseen ? "next" : "playOn",
  };
}

/** @param {Context} context */
function playOn({ view }) {
  return view.state !== "won" && "playOn";
}

/** @param {Review | null} review */
function stillLooking(review) {
  return review?.findings.final || review?.findings.exact ? "" : t("review.stillLooking");
}

/** @param {Context} context */
function verdictOf({ state: { at }, review, view, hasCoach }) {
  if (view.state === "won") return "won";
  if (!hasCoach || review?.won) return "onTheWay";
  if (review && at <= review.findings.lastWinnable) return "winnable";
  if (review && at >= review.findings.firstLost) return "lost";
  return review?.findings.final ? "unknown" : "thinking";
}

/** @type {(context: Context, moment: Moment) => string} */
function titleOf({ review }, moment) {
  const moments = review?.moments ?? [];
  const index = moments.indexOf(moment) + 1;
  return t("review.moment", { index, count: moments.length, name: nameOf(moment) });
}

/** @type {(moment: Moment) => Marks} */
function marksOf({ played: { steps }, finding }) {
  const tags = { bad: t("review.tag.played"), good: t("review.tag.better") };
  return { bad: steps[0], tags, subjects: finding?.marked };
}
