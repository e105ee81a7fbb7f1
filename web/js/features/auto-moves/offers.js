/** Offers a shortcut's setting once, at the moment when the player is doing its work by hand. */

import { t } from "../../text/translate.js";
import { closeNotice, showNotice } from "../../widgets/notices.js";

const SEEN = /** @type {const} */ ({ runs: "seenRunsOffer", safeHome: "seenSafeHomeOffer" });
const SAFE_CARDS_BY_HAND = 4;
/** An offer may come in a flurry of taps, so the next move is too soon to withdraw it. */
const TURNS_ON_OFFER = 8;

/**
 * @param {import("../../game/page.js").Page} page
 * @param {() => unknown} sendHome
 */
export function createOffers({ state, settings, settingsStore, messageLine }, sendHome) {
  let sentByHand = 0;
  let turnsLeft = 0;

  /** @param {keyof typeof SEEN} name */
  function offer(name) {
    const isChosen = name in settingsStore.stored();
    if (isChosen || settings[SEEN[name]]) return;
    settingsStore.change(SEEN[name], true);
    turnsLeft = TURNS_ON_OFFER;
    const accept = { label: t("autoMoves.turnOn"), run: () => turnOn(name) };
    showNotice("auto-moves", t(`autoMoves.offer.${name}`), { actions: [accept] });
  }

  /** @param {keyof typeof SEEN} name */
  function turnOn(name) {
    closeNotice("auto-moves");
    settingsStore.change(name, true);
    if (name === "safeHome" && state.view?.safe) sendHome();
    else messageLine.say(t("autoMoves.turnedOn"));
  }

  /** @type {NonNullable<import("../../game/page.js").Hooks["onView"]>} */
  return (view, { moved, steps = [], error }) => {
    const isPlaying = view.mode === "playing" && view.state === "playing";
    if (moved && turnsLeft > 0 && (--turnsLeft === 0 || !isPlaying || view.moves === 0))
      closeNotice("auto-moves");
    if (!isPlaying) return;
    // The refusal is put into words first, and the offer then takes its place.
    if (error?.values.run) setTimeout(offer, 0, "runs");
    if (view.moves === 0) sentByHand = 0;
    if (steps[0]?.safe && ++sentByHand >= SAFE_CARDS_BY_HAND) offer("safeHome");
  };
}
