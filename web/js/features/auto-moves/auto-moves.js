/** The Finish and Send home button, which makes moves that need no decision. */

import { t } from "../../text/translate.js";
import { announce } from "../../widgets/announcer.js";
import { setContextButton } from "../../widgets/context-button.js";
import { createSettingOffers } from "./setting-offers.js";

/** @import { Hooks, Page } from "../../game/page.js" */

/** Fewer cards are as quick to send by hand, and the button would keep coming and going. */
const MIN_SAFE_CARDS = 3;

/** @param {Page} page */
export function createAutoMoves(page) {
  const { state, settings, engine, actions, messageLine } = page;
  const sendHome = {
    label: t("autoMoves.sendHome"),
    run: () => actions.play(engine.send("sendHome")),
  };
  const finish = {
    label: t("autoMoves.finish"),
    run: () => actions.play(engine.send("finish", {}, () => state.view?.state !== "won")),
  };
  const offerSettings = createSettingOffers(page);
  let canFinish = false;
  let explainedGameId = "";
  let wasSendingHome = false;

  /**
   * Shows Finish, Send home or no button. Finish is explained once in each game.
   * @param {import("../../engine/protocol.js").View} view
   */
  function updateButton(view) {
    const isNew = view.finish && !canFinish;
    canFinish = Boolean(view.finish);
    const hasMany = (view.safe ?? 0) >= MIN_SAFE_CARDS;
    setContextButton(canFinish ? finish : hasMany ? sendHome : null);
    if (!isNew || explainedGameId === view.id) return;
    explainedGameId = view.id;
    (messageLine.isShown() ? announce : messageLine.say)(t("autoMoves.canFinish"));
  }

  /** @type {Hooks["onView"]} */
  const onView = (view, change) => {
    updateButton(view);
    offerSettings(view, change);
  };

  /** Switching on Send safe cards home sends those that are safe now. */
  function onSettings() {
    const isSwitchedOn = settings.safeHome && !wasSendingHome;
    wasSendingHome = settings.safeHome;
    const hasSafeCards = () => state.view?.mode === "playing" && Boolean(state.view.safe);
    // A hidden tab hears of the change too, and its game is not the one in hand.
    if (isSwitchedOn && !document.hidden && hasSafeCards())
      actions.play(engine.send("sendHome", {}, hasSafeCards));
  }

  return { onView, onSettings, sendHome: sendHome.run, finish: finish.run };
}
