/** The controls that scrub or replay through a game, on a track coloured by verdict. */

import { t } from "../../text/translate.js";
import { tool } from "../../widgets/controls.js";
import { html, setChildren } from "../../widgets/dom.js";
import { swapButtons } from "../../widgets/focus.js";

/** @import { Review } from "../../engine/protocol.js" */

const REPLAY_STEP_MS = 450;
const PIN_PX = 19;

/**
 * @param {number} length
 * @param {{seek(at: number): unknown, cursor(): number}} walk
 */
export function createTimeline(length, { seek, cursor }) {
  let replayTimer = 0;
  /** @type {Review | null} */
  let drawn = null;

  const range = { type: "range", min: 0, max: length, "aria-label": t("review.timeline") };
  const slider = html("input", range);
  slider.addEventListener("input", () => stepTo(slider.valueAsNumber));
  const track = html("span", { class: "timeline-track", "aria-hidden": "true" });
  const replay = tool("play", t("review.play"), startReplay);
  const pause = tool("pause", t("review.pause"), stopReplay);
  pause.hidden = true;
  const scale = html("div", { class: "timeline-scale" }, track, slider);
  const element = html("div", { class: "timeline" }, replay, pause, scale);

  /** @param {number} at */
  function stepTo(at) {
    stopReplay();
    seek(at);
  }

  function startReplay() {
    if (cursor() === length) seek(0);
    const advance = () => (cursor() === length ? stopReplay() : seek(cursor() + 1));
    replayTimer = window.setInterval(advance, REPLAY_STEP_MS);
    swapButtons(replay, pause);
  }

  function stopReplay() {
    clearInterval(replayTimer);
    swapButtons(pause, replay);
  }

  /** @param {number} moves */
  function offsetOf(moves) {
    return `${moves <= 0 ? 0 : Math.min(100, (100 * moves) / length)}%`;
  }

  /** @param {Review} review */
  function drawTrack({ findings, moments }) {
    track.style.setProperty("--winnable", offsetOf(findings.lastWinnable + 0.5));
    track.style.setProperty("--lost", offsetOf(findings.firstLost - 0.5));
    const pins = (moments ?? []).map((_, index, all) => {
      const pin = html("span", {}, String(index + 1));
      // A pin gives way to the later ones, or 1 and 2 would read as 12, and stays on the track.
      const limits = all.slice(index).map(({ at }, gap) => `${offsetOf(at)} - ${gap * PIN_PX}px`);
      pin.style.left = `max(${index * PIN_PX}px, min(${limits.join()}))`;
      return pin;
    });
    setChildren(track, ...pins);
  }

  /** @type {(at: number, review: Review | null, caption: string) => void} */
  function show(at, review, caption) {
    slider.valueAsNumber = at;
    slider.setAttribute("aria-valuetext", caption);
    if (review && review !== drawn) drawTrack(review);
    drawn = review;
  }

  // No timer runs while the page is hidden.
  document.addEventListener("visibilitychange", stopReplay);
  function close() {
    stopReplay();
    document.removeEventListener("visibilitychange", stopReplay);
  }

  return { element, show, stopReplay, close };
}
