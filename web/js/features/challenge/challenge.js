/** A friend's result on the deal that is being played: what there is to beat, and who won. */

import { isOwn } from "../../game/state.js";
import { duration } from "../../text/format.js";
import { sentences, spoken, t } from "../../text/translate.js";
import { showAtRest } from "../../widgets/dock.js";
import { html } from "../../widgets/dom.js";
import { showNotice } from "../../widgets/notices.js";

/** @import { Achievements, Result, Rival } from "../../engine/protocol.js" */
/** @import { Hooks, Page } from "../../game/page.js" */

/**
 * @param {Page} page
 * @param {{progress: {latest(): Achievements | null, sync(): Promise<unknown>}}} needs
 */
export function createChallenge({ state }, { progress }) {
  let shown = "";

  function rival() {
    const { view } = state;
    return view && isOwn(view) ? progress.latest()?.rivals[`${view.variant}/${view.deal}`] : null;
  }

  function show() {
    const toBeat = state.view?.state === "won" ? null : rival();
    const words = toBeat ? t("challenge.toBeat", valuesOf(toBeat)) : "";
    if (words !== shown) showAtRest("challenge", words && html("span", {}, words));
    shown = words;
  }

  /** @type {Hooks["onView"]} */
  const onView = async (_, { challenged }) => {
    show();
    if (!challenged) return;
    await progress.sync();
    const sent = rival();
    if (sent) showNotice("challenge", t("challenge.sent", valuesOf(sent)), { untilMove: true });
  };

  /** @param {Result} own The player's win. One that the solver played settles nothing. */
  function comparison(own) {
    const other = rival();
    if (!other) return null;
    const verdict = verdictOf(seconds(other) - seconds(own), other.moves - own.moves);
    const theirs = t("challenge.theirs", valuesOf(other));
    return spoken(sentences(theirs, !own.borrowed && t("challenge.verdict", { verdict })));
  }

  return { onView, onProgress: show, comparison, hasRival: () => shown !== "" };
}

/**
 * @param {number} time The player's lead in seconds.
 * @param {number} moves And in moves.
 */
function verdictOf(time, moves) {
  if (time * moves < 0) return time > 0 ? "faster" : "shorter";
  return time + moves > 0 ? "won" : time + moves < 0 ? "lost" : "level";
}

/** @param {Rival} result */
function valuesOf({ moves, elapsed, helped }) {
  return { moves, time: duration(elapsed), helped };
}

/** @param {Rival} result A link holds whole seconds. */
function seconds({ elapsed }) {
  return Math.floor(elapsed / 1000);
}
