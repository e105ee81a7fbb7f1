/** The end of a game: the celebration of a win, and the ways out of a dead end. */

import { laidOut } from "../board/board.js";
import { celebrate, stopCelebrating } from "../board/celebration.js";
import { timeUntilRest } from "../board/motion.js";
import { focusBoard } from "../board/places.js";
import { openDaily } from "../dialogs/daily.js";
import { openRecords } from "../dialogs/records.js";
import { openShare } from "../dialogs/share.js";
import { byId, html } from "../dom.js";
import { viewChanged } from "../game/state.js";
import { text } from "../text/en.js";
import { newDeal, restart } from "./actions.js";
import { button } from "./controls.js";
import { feel } from "./feedback.js";
import { goBack } from "./hint.js";
import { announce } from "./messages.js";
import { showNotice } from "./notices.js";
import { startReview } from "./review.js";

/** @typedef {import("../types.js").View} View */

/** A win whose last cards are still on their way home. @type {{view: View, timer: number} | null} */
let awaited = null;

export function setUpEndings() {
  viewChanged.on((view, { moved, steps }) => {
    if (!moved) return;
    hideWin();
    if (view.reviewing) return;
    if (view.state === "stuck" || view.blocked) offerWaysOut(view);
    if (view.state !== "won") return;
    announce(`${text.won.title} ${text.won.result(view)}`);
    if (steps) awaited = { view, timer: window.setTimeout(celebrateWin, timeUntilRest(), view) };
    else showWin(view);
  });
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, skipCelebration);
  laidOut.on(stopCelebrating);
}

/** @param {View} view */
function offerWaysOut(view) {
  const actions = [
    goBack,
    { label: text.coach.startOver, run: restart },
    { label: text.won.again, run: newDeal },
  ];
  showNotice("coach", view.blocked ? text.coach.blocked : text.coach.stuck, {
    actions,
    untilMove: true,
  });
}

/** @param {View} view */
function celebrateWin(view) {
  showWin(view);
  celebrate();
  feel("win");
}

function skipCelebration() {
  stopCelebrating();
  // The panel must not appear under a press that is still going on, or it would take the click.
  const skipped = awaited;
  if (!skipped) return;
  clearTimeout(skipped.timer);
  skipped.timer = window.setTimeout(showWin, 200, skipped.view);
}

/** @param {View} view */
function showWin(view) {
  awaited = null;
  const panel = byId("ending");
  const heading = html("h2", { tabindex: -1 }, text.won.title);
  const actions = [
    button(text.won.again, newDeal, "primary"),
    button(text.share.title, openShare),
    button(text.review.name, startReview),
    view.daily ? button(text.daily.title, openDaily) : button(text.records.title, openRecords),
  ];
  panel.replaceChildren(
    heading,
    html("p", {}, text.won.result(view)),
    html("div", { class: "actions" }, ...actions),
  );
  panel.hidden = false;
  // The heading and not a button, so that a last Enter too many does not deal again.
  if (!document.querySelector("dialog[open]")) heading.focus();
}

function hideWin() {
  clearTimeout(awaited?.timer);
  awaited = null;
  stopCelebrating();
  const panel = byId("ending");
  if (panel.contains(document.activeElement)) focusBoard();
  panel.hidden = true;
}
