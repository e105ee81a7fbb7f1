/** The end of a lost game: a panel with the score and the ways on, which can be put aside. */

import { isDeadEnd } from "../../game/state.js";
import { sentences, t } from "../../text/translate.js";
import { announce } from "../../widgets/announcer.js";
import { button, withKey } from "../../widgets/controls.js";
import { html } from "../../widgets/dom.js";
import {
  fillEndPanel,
  hideEndPanel,
  putEndPanelAside,
  showEndPanel,
  toolbarTwin,
} from "../../widgets/end-panel.js";

/** @import { View } from "../../engine/protocol.js" */
/** @import { Hooks, Page } from "../../game/page.js" */

const CARDS_IN_A_SUIT = 13;

/**
 * Creates the feature that shows the panel while the game is at a dead end.
 * @param {Page} page
 * @param {object} deps
 * @param {() => import("../../widgets/controls.js").Action[]} deps.rewindActions
 * @param {() => unknown} deps.startReview
 */
export function createLoss({ state, engine, actions, board }, { rewindActions, startReview }) {
  /**
   * The dead end on the table. `timer` runs while the panel waits for the last card to land.
   * @type {{view: View, comparison: HTMLElement, timer: number} | null}
   */
  let loss = null;

  /** @returns {boolean} Whether the game is at a dead end. */
  function showChoices() {
    if (!loss) return false;
    clearTimeout(loss.timer);
    fillPanel(loss);
    showEndPanel();
    return true;
  }

  /** @param {NonNullable<typeof loss>} ending */
  function fillPanel({ view, comparison }) {
    const [rewind] = rewindActions();
    const hasMoves = view.length > 0;
    const why = view.canRewind === false && t("coach.lostFromStart");
    fillEndPanel("loss", {
      title: titleOf(view),
      lines: [
        html("p", {}, html("b", {}, score(view)), t("language.betweenSentences"), comparison),
        hasStock(view) && html("p", {}, t("loss.stockIsUseless")),
        why && html("p", {}, why),
        hasMoves && !view.helped && html("small", {}, t("loss.countsAsHelp")),
      ],
      buttons: [
        rewind && button(rewind.label, rewind.run, "primary rewind"),
        hasMoves && button(t("review.name"), startReview),
        view.moves > 0 && toolbarTwin("restart", actions.restart),
        toolbarTwin("newDeal", actions.newDeal, rewind ? "" : "primary"),
      ],
      close: withKey(button(t("loss.seeCards"), putEndPanelAside, "quiet"), "Escape"),
    });
  }

  /** @param {View} view */
  async function begin(view) {
    const timer = window.setTimeout(showChoices, board.motion.timeUntilLanded());
    const begun = { view, comparison: html("span", {}), timer };
    loss = begun;
    const { againstBest, best = 0 } = await engine.send("lossSummary", {}, () => loss === begun);
    if (loss !== begun) return;
    const compared = againstBest && t(`loss.againstBest.${againstBest}`, { best });
    if (compared) begun.comparison.append(compared);
    announce(sentences(score(view), compared));
  }

  function end() {
    clearTimeout(loss?.timer);
    loss = null;
    hideEndPanel("loss");
  }

  /** @type {Hooks["onView"]} */
  const onView = (view) => {
    const isLost = isDeadEnd(state);
    if (loss && (!isLost || loss.view.id !== view.id)) end();
    if (!loss) return isLost ? begin(view) : undefined;
    // The stock can still be turned, and cards moved to and fro. That brings no panel back.
    const hasChanged = wordsDependOn(loss.view) !== wordsDependOn(view);
    loss.view = view;
    if (hasChanged) fillPanel(loss);
  };

  return { onView, showChoices };
}

/** @param {View} view */
function score({ foundations, places }) {
  const home = foundations.flatMap((foundation) => places[foundation] ?? []).length;
  return t("loss.cardsHome", { home, total: foundations.length * CARDS_IN_A_SUIT });
}

/** @param {View} view */
function titleOf(view) {
  return t(view.blocked || hasStock(view) ? "loss.noUsefulMoves" : "loss.noMoves");
}

/** @param {View} view */
function hasStock({ places }) {
  return Boolean(places.stock?.length);
}

/** @param {View} view */
function wordsDependOn(view) {
  const { canRewind, helped, length, moves } = view;
  return [titleOf(view), hasStock(view), canRewind, helped, length > 0, moves > 0].join();
}
