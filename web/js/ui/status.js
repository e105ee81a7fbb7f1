/** The deal, the count of moves, the clock and the live verdict. */

import { byId, html } from "../dom.js";
import { pendingTicks } from "../game/clock.js";
import { jobReported } from "../game/engine.js";
import { state, viewChanged } from "../game/state.js";
import { text } from "../text/en.js";
import { duration } from "../text/format.js";
import { announce } from "./messages.js";

const CLOCK_MS = 250;

const deal = html("span", { id: "deal-name" });
const moves = html("span", { id: "moves" });
const clock = html("span", { id: "clock", role: "timer", "aria-label": text.status.time });
const verdict = html("span", { id: "verdict", hidden: true });

/** @type {string | undefined} */
let announcedVerdict;

export function setUpStatus() {
  byId("status").append(deal, html("span", { id: "progress" }, moves, clock), verdict);
  viewChanged.on((view) => {
    const grade = view.grade ? ` · ${text.grades[view.grade]}` : "";
    write(deal, text.origin(view) + (view.daily ? "" : grade));
    write(moves, text.status.moves(view.moves));
    showClock();
    showVerdict(view.verdict);
  });
  // Events and replies come in one order, so a verdict is always about the view on screen.
  jobReported.on((event) => {
    if (event.verdict) showVerdict(event.verdict);
  });
  setInterval(showClock, CLOCK_MS);
}

function showClock() {
  const { view } = state;
  if (view) write(clock, duration(view.elapsed + (view.reviewing ? 0 : pendingTicks())));
}

/** @param {import("../types.js").Verdict | undefined} value */
function showVerdict(value) {
  verdict.hidden = !value;
  verdict.dataset.verdict = value ?? "";
  write(verdict, value ? text.coach.verdicts[value] : "");
  if (value === "thinking" || value === announcedVerdict) return;
  announcedVerdict = value;
  if (value) announce(text.coach.verdicts[value]);
}

/**
 * @param {HTMLElement} element
 * @param {string} words
 */
function write(element, words) {
  if (element.textContent !== words) element.textContent = words;
}
