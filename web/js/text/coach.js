/** What the coach says: hints, verdicts and reviews. */

import { count } from "./format.js";
import { card, inWords, move } from "./words.js";

/** @typedef {import("../types.js").Reason} Reason */
/** @typedef {import("../types.js").Findings} Findings */

/** @param {Reason} reason */
const after = ({ amount }) => (amount > 1 ? ` in ${inWords(amount)} moves` : "");

/** @type {Record<string, (reason: Reason) => string>} */
const REASONS = {
  draw: () => "Nothing useful on the table: turn the stock",
  draw_anyway: () => "Leave the table for now: turn the stock",
  uncovers: (r) => `Uncovers the ${card(r.card)}`,
  empties_pile: (r) => `Empties a pile${after(r)}`,
  frees: (r) => `Frees the ${card(r.card)}${after(r)}`,
  frees_for_waste: (r) => `Frees the ${card(r.card)} for the waste card${after(r)}`,
  lets_follow: (r) => `Lets the ${card(r.card)} follow it home`,
  goes_home: (r) => `Builds a foundation up to the ${card(r.card)}`,
  gives_a_place: (r) => `Makes a place for the ${card(r.card)}`,
  saves_from_waste: (r) => `Gets the ${card(r.card)} out of the waste`,
  builds_run: (r) => `Builds a run of ${inWords(r.amount)}`,
  lets_move: (r) => `Lets the ${card(r.card)} move`,
  prepares: () => "Prepares the moves to come",
};

/** @param {Reason | null | undefined} reason */
const because = (reason) => (reason ? `${REASONS[reason.code]?.(reason)}.` : "");

export const coach = {
  /** @param {import("../types.js").Hint} hint */
  hint({ outlook, move: hinted, reason }) {
    const advice = [hinted?.card && `${move(hinted)}.`, because(reason)].filter(Boolean).join(" ");
    const best = hinted ? `Best try: ${move(hinted)}.` : "No useful move is left.";
    return {
      winnable: `Winning hint: ${advice}`,
      fair: `Fair hint: ${hinted ? advice : "no useful move is left."}`,
      unknown: `No winning line was found, though there may be one. ${best}`,
      lost: `No winning line is left. ${best}`,
      blocked: "There is no way forward from here.",
    }[outlook];
  },
  /** @param {number} positions */
  thinking: (positions) => `Thinking…${positions ? ` ${count(positions)} positions` : ""}`,
  cancel: "Cancel",
  verdicts: {
    winnable: "Still winnable",
    lost: "No longer winnable",
    thinking: "Thinking…",
    unknown: "Could not tell",
  },
  stuck: "You are stuck: no card has a place to go.",
  blocked: "There is no way forward: cards can only shuttle back and forth.",
  lost: "This game can no longer be won.",
  back: "Back to the last winnable move",
  startOver: "Start over",
  /** @param {Findings} findings */
  wentBack({ exact, lastWinnable, played, better, reason, badLuck }) {
    if (!played || !better) return "This position can still be won.";
    const opening = exact
      ? `Move ${lastWinnable + 1} lost the game: ${move(played)}.`
      : `This is the last position known to be winnable. Next came ${move(played)}.`;
    const luck = badLuck
      ? " That was bad luck: a good player who cannot see the stock does the same."
      : "";
    const why = better.card ? ` ${because(reason)}` : "";
    return `${opening}${luck} Instead, ${move(better)} wins.${why}`;
  },
  /** @param {Findings} findings */
  neverWinnable: ({ firstLost }) =>
    firstLost === 0
      ? "This game could not be won from the start. No move of yours lost it."
      : "No position of this game is known to be winnable.",
};

export const review = {
  name: "Review",
  timeline: "Timeline of moves",
  previous: "Previous move",
  next: "Next move",
  play: "Play",
  pause: "Pause",
  toTurningPoint: "Turning point",
  playOn: "Play on from here",
  close: "Close review",
  unreadable: "That game is damaged, and cannot be reviewed.",
  onlyLooking: "This is a review. Choose Play on from here to move cards.",
  /** @type {(moves: number, length: number, verdict: import("../types.js").Verdict) => string} */
  at: (moves, length, verdict) =>
    `Move ${moves} of ${length}: ${coach.verdicts[verdict].toLowerCase()}`,
  /** @param {Findings} findings */
  summary(findings) {
    const { lastWinnable, length, exact } = findings;
    if (lastWinnable < 0) return coach.neverWinnable(findings);
    if (lastWinnable === length) return "No move lost this game: it was winnable throughout.";
    return exact
      ? `Move ${lastWinnable + 1} lost the game.`
      : `The last position known to be winnable is after move ${lastWinnable}.`;
  },
  replace: {
    title: "Leave your current game?",
    body: "It counts as given up, and you can go back to it from Records.",
    yes: "Play this game",
    no: "Keep my game",
  },
};

export const watch = {
  name: "The solver is playing",
  play: "Play",
  pause: "Pause",
  step: "Step",
  /** @param {number} speed */
  speed: (speed) => `Speed ${speed}×`,
  takeOver: "Take over",
  /** @param {import("../types.js").Hint} hint */
  explain: ({ reason }) => because(reason),
};
