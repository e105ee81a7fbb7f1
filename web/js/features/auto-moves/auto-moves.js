/** Spares the player moves that call for no decision: Finish, and sending safe cards home. */

import { t } from "../../text/translate.js";
import { announce } from "../../widgets/announcer.js";
import { setContextButton } from "../../widgets/context-button.js";
import { createOffers } from "./offers.js";

/** @import { Hooks, Page } from "../../game/page.js" */

/** Fewer are sent as quickly by hand, and the toolbar stays calm. */
const SAFE_CARDS_WORTH_A_BUTTON = 3;

/** @param {Page} page */
export function createAutoMoves(page) {
  const { state, engine, actions, messageLine } = page;
  const sendHome = {
    label: t("autoMoves.sendHome"),
    run: () => actions.play(engine.send("sendHome")),
  };
  const finish = {
    label: t("autoMoves.finish"),
    run: () => actions.play(engine.send("finish", {}, () => state.view?.state !== "won")),
  };
  const offerSettings = createOffers(page, sendHome.run);
  let canFinish = false;
  let explainedIn = "";

  /** @param {boolean} isOffered */
  function showChore(isOffered) {
    const { view } = state;
    const isNew = isOffered && !canFinish;
    canFinish = isOffered;
    const hasMany = (view?.safe ?? 0) >= SAFE_CARDS_WORTH_A_BUTTON;
    setContextButton(canFinish ? finish : hasMany ? sendHome : null);
    if (!isNew || !view || explainedIn === view.id) return;
    explainedIn = view.id;
    (messageLine.isShown() ? announce : messageLine.say)(t("autoMoves.canFinish"));
  }

  /** @type {Hooks["onView"]} */
  const onView = (view, change) => {
    showChore(Boolean(view.finish));
    offerSettings(view, change);
  };

  return { onView, sendHome: sendHome.run, finish: finish.run };
}
