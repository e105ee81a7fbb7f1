/**
 * A challenge: a friend's result on the current deal, shown as a target and compared after a win.
 */

import { isOwn } from "../../game/state.js";
import { duration } from "../../text/format.js";
import { plainText, sentences, t } from "../../text/translate.js";
import { html } from "../../widgets/dom.js";
import { showIdleOffer } from "../../widgets/message-area.js";
import { showNotice } from "../../widgets/notices.js";

/** @import { ProgressSummary, Result, Rival } from "../../engine/protocol.js" */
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

  /**
   * Compares the player's win with the friend's. A win played by the solver gets no winner.
   * @param {Result} own
   */
  function comparison(own) {
    const other = rival();
    if (!other) return null;
    const verdict = verdictOf(seconds(other) - seconds(own), other.moves - own.moves);
    const theirs = t("challenge.theirs", valuesOf(other));
    return plainText(sentences(theirs, !own.borrowed && t("challenge.verdict", { verdict })));
  }

  return { onView, onProgress: show, comparison, hasRival: () => shown !== "" };
}

/**
 * Returns who won the challenge, as a case of the `challenge.verdict` message.
 * @param {number} time The player's lead in seconds.
 * @param {number} moves The player's lead in moves.
 */
function verdictOf(time, moves) {
  if (time * moves < 0) return time > 0 ? "faster" : "shorter";
  return time + moves > 0 ? "won" : time + moves < 0 ? "lost" : "level";
}

/** @param {Rival} result */
function valuesOf({ moves, elapsed, helped }) {
  return { moves, time: duration(elapsed), helped };
}

/**
 * Returns a result's time in whole seconds, the precision that a link holds.
 * @param {Rival} result
 */
function seconds({ elapsed }) {
  return Math.floor(elapsed / 1000);
}
