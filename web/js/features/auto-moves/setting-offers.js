/** Offers Move runs and Send safe cards home, once each, when the player does their work by hand. */

import { t } from "../../text/translate.js";
import { closeNotice, showNotice } from "../../widgets/notices.js";

const SEEN_SETTING = /** @type {const} */ ({
  runs: "seenRunsOffer",
  safeHome: "seenSafeHomeOffer",
});
const SAFE_CARDS_BEFORE_OFFER = 4;
/** An offer may appear during quick play, so it stays for several turns. */
const TURNS_TO_SHOW_OFFER = 8;

/** @param {import("../../game/page.js").Page} page */
export function createSettingOffers({ settings, settingsStore, messageLine }) {
  let sentByHand = 0;
  let turnsLeft = 0;

  /** @param {keyof typeof SEEN_SETTING} name */
  function offer(name) {
    const isChosen = name in settingsStore.stored();
    if (isChosen || settings[SEEN_SETTING[name]]) return;
    settingsStore.change(SEEN_SETTING[name], true);
    turnsLeft = TURNS_TO_SHOW_OFFER;
    const accept = { label: t("autoMoves.turnOn"), run: () => turnOn(name) };
    showNotice("auto-moves", t(`autoMoves.offer.${name}`), { actions: [accept] });
  }

  /** @param {keyof typeof SEEN_SETTING} name */
  function turnOn(name) {
    closeNotice("auto-moves");
    settingsStore.change(name, true);
    messageLine.say(t("autoMoves.turnedOn"));
  }

  /** @type {NonNullable<import("../../game/page.js").Hooks["onView"]>} */
  return (view, { moved, steps = [], error }) => {
    const isPlaying = view.mode === "playing" && view.state === "playing";
    if (moved && turnsLeft > 0 && (--turnsLeft === 0 || !isPlaying || view.moves === 0))
      closeNotice("auto-moves");
    if (!isPlaying) return;
    // Deferred, so that the offer replaces the message about the refused move.
    if (error?.values.run) setTimeout(offer, 0, "runs");
    if (view.moves === 0) sentByHand = 0;
    if (steps[0]?.safe && ++sentByHand >= SAFE_CARDS_BEFORE_OFFER) offer("safeHome");
  };
}
