/** The way back to a winnable position: the best answer so far at once, and then the exact one. */

import { isDeadEnd } from "../../game/state.js";
import { percent } from "../../text/format.js";
import { sentences, t } from "../../text/translate.js";
import { closeNotice, showNotice } from "../../widgets/notices.js";
import { describeNeverWinnable, describeTurningPoint } from "./advice.js";
import { think } from "./thinking.js";

/** @import { LosingMove } from "../../engine/protocol.js" */
/** @import { Hooks, Page } from "../../game/page.js" */

/** Most searches are exact by then, and the cards need move only once. */
const PATIENCE_MS = 450;

/** @param {Page} page */
export function createRewind(page) {
  const { state, engine, board, messageLine } = page;
  const goBack = { label: t("coach.back"), run: search };

  async function search() {
    const start = performance.now();
    /** The answer that the table was taken back to, before the search ended. */
    const early = { shown: /** @type {LosingMove | null} */ (null), isThere: false };
    let withdraw = () => {};

    /** @param {LosingMove} found */
    function words(found) {
      const looking = t("coach.looking", { share: percent(found.share) });
      if (!early.shown && found.played && performance.now() - start > PATIENCE_MS) {
        early.shown = found;
        goTo(found).then(() => Object.assign(early, { isThere: true }));
      }
      if (!early.shown) return looking;
      if (early.isThere) saySoFar(early.shown, found, looking);
      return null;
    }

    /** @type {(shown: LosingMove, found: LosingMove, looking: string) => void} */
    function saySoFar(shown, found, looking) {
      const isLater = found.lastWinnable > shown.lastWinnable;
      // The cards never move under the player's thumb: going further is theirs to choose.
      const run = () => Object.assign(early, { shown: null, isThere: false });
      const offer = isLater ? { action: { label: t("coach.goLater"), run } } : {};
      if (isLater) acquit(shown);
      const advice = isLater ? t("coach.later", found) : describeTurningPoint(found);
      const how = { stay: true, silent: true, ...offer };
      withdraw = messageLine.say(sentences(advice, looking), how);
    }

    const found = await think(page, "findLosingMove", {}, { words });
    withdraw();
    if (!found) return;
    if (found.lastWinnable < 0) return sayNever(found);
    if (!early.shown || early.shown.lastWinnable === found.lastWinnable) return arrive(found);
    acquit(early.shown);
    const actions = [{ label: t("coach.goLater"), run: () => arrive(found) }];
    showNotice("coach", t("coach.later", found), { actions, untilMove: true });
  }

  /** @param {LosingMove} found */
  async function goTo(found) {
    await engine.send("rewind", { cursor: found.lastWinnable });
    point(found);
  }

  /** @param {LosingMove} found */
  async function arrive(found) {
    await engine.send("rewind", { cursor: found.lastWinnable });
    showAdvice(found);
  }

  /** @param {LosingMove} found */
  function point({ better, played }) {
    board.marks.highlightMove({ good: better?.move, aim: better?.aim, bad: played });
  }

  /** The move that was made here has turned out to win too. @param {LosingMove} shown */
  function acquit({ better }) {
    board.marks.highlightMove({ good: better?.move, aim: better?.aim });
  }

  /** For a table that is at the turning point. @param {LosingMove} found */
  function showAdvice(found) {
    point(found);
    showNotice("coach", describeTurningPoint(found), { untilMove: true });
  }

  /** @param {LosingMove} found */
  function sayNever(found) {
    closeNotice("coach");
    messageLine.say(describeNeverWinnable(found), { stay: true });
  }

  /**
   * At a dead end, a short search tells whether the deal could ever have been won.
   * @type {Hooks["onView"]}
   */
  const onView = (view, { moved }) => {
    if (moved && view.canRewind && isDeadEnd(state)) engine.send("preSolve");
  };

  return { onView, showAdvice, rewindActions: () => (state.view?.canRewind ? [goBack] : []) };
}
