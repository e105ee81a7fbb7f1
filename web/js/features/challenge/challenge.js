/**
 * A challenge: a friend's result on the current deal, shown as a target and compared after a win.
 */

import { isOwn } from "../../game/state.js";
import { gameName } from "../../text/engine-text.js";
import { duration } from "../../text/format.js";
import { plainText, sentences, t } from "../../text/translate.js";
import { button } from "../../widgets/controls.js";
import { closeThen, openDialog } from "../../widgets/dialog.js";
import { html } from "../../widgets/dom.js";
import { showIdleOffer } from "../../widgets/message-area.js";
import { showNotice } from "../../widgets/notices.js";

/** @import { ProgressSummary, Comparison, Result } from "../../engine/protocol.js" */
/** @import { Hooks, Page } from "../../game/page.js" */

/**
 * Creates the challenge feature.
 * @param {Page} page
 * @param {{progress: {latest(): ProgressSummary | null, sync(): Promise<unknown>}}} deps
 */
export function createChallenge({ state }, { progress }) {
  let shown = "";

  function rival() {
    const { view } = state;
    return view && isOwn(view) ? progress.latest()?.rivals[`${view.variant}/${view.deal}`] : null;
  }

  function show() {
    const toBeat = state.view?.state === "won" ? null : rival();
    const text = toBeat ? t("challenge.toBeat", valuesOf(toBeat)) : "";
    if (text !== shown) showIdleOffer("challenge", text && html("span", {}, text));
    shown = text;
  }

  /** @type {Hooks["onView"]} */
  const onView = async (_, { challenged }) => {
    show();
    if (!challenged) return;
    await progress.sync();
    const sent = rival();
    if (sent) showNotice("challenge", t("challenge.sent", valuesOf(sent)), { untilMove: true });
  };

  /** @param {Result} own Returns how the player's win compares, if there is a friend's result. */
  function comparison(own) {
    const friend = rival();
    return friend ? compare(own, friend) : null;
  }

  return { onView, onProgress: show, comparison, showComparison, hasRival: () => shown !== "" };
}

/**
 * Shows a link's result for a deal that the player has won already.
 * @param {Comparison} comparison
 * @param {() => unknown} playAgain
 */
function showComparison({ origin, own, friend }, playAgain) {
  const opening = t(friend ? "challenge.alreadyWon" : "challenge.ownLink");
  openDialog(
    gameName(origin),
    html("p", {}, plainText(sentences(opening, t("win.result", valuesOf(own))))),
    friend && html("p", {}, compare(own, friend)),
    html(
      "div",
      { class: "actions" },
      button(t("toolbar.restart"), closeThen(playAgain), "primary"),
    ),
  );
}

/**
 * Returns the friend's result, and who won. A win with help never wins a challenge.
 * @param {Result} own
 * @param {Result} friend
 */
function compare(own, friend) {
  const isJudged = !own.borrowed && !(own.helped && friend.helped);
  const verdict = isJudged && t("challenge.verdict", { verdict: verdictOf(own, friend) });
  return plainText(sentences(t("challenge.theirs", valuesOf(friend)), verdict));
}

/**
 * Returns who won, as a case of the `challenge.verdict` message.
 * @param {Result} own
 * @param {Result} friend
 */
function verdictOf(own, friend) {
  if (own.helped !== friend.helped) return own.helped ? "lost" : "won";
  const [time, moves] = [seconds(friend) - seconds(own), friend.moves - own.moves];
  if (time * moves < 0) return time > 0 ? "faster" : "shorter";
  return time + moves > 0 ? "won" : time + moves < 0 ? "lost" : "level";
}

/** @param {Result} result */
function valuesOf({ moves, elapsed, helped }) {
  return { moves, time: duration(elapsed), helped };
}

/**
 * Returns a result's time in whole seconds, the precision that a link holds.
 * @param {Result} result
 */
function seconds({ elapsed }) {
  return Math.floor(elapsed / 1000);
}
