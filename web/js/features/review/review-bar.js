/** The review bar: a game's timeline, with its graph and its verdicts, to step or scrub through. */

import { plainText, sentences, t } from "../../text/translate.js";
import { announce } from "../../widgets/announcer.js";
import { showBar } from "../../widgets/bar.js";
import { button, tool, withKey } from "../../widgets/controls.js";
import { html } from "../../widgets/dom.js";
import { swapButtons } from "../../widgets/focus.js";
import { createGraph } from "./graph.js";
import { describeNumberedMistake, headline, summarise } from "./review-words.js";

/** @import { Review } from "../../engine/protocol.js" */

const REPLAY_STEP_MS = 450;
const ROOMY = "(min-width: 480px)";

/**
 * @param {import("../../game/page.js").Page} page
 * @param {object} deps
 * @param {import("./review-words.js").Coach} deps.coach
 * @param {() => unknown} deps.playOn
 * @param {() => unknown} deps.showReport
 * @param {() => unknown} deps.showLines
 * @param {(() => unknown) | null} deps.askCoach Null if the coach is at work already.
 */
export function openReviewBar({ state, engine, board }, deps) {
  const { coach, playOn, showReport, showLines, askCoach } = deps;
  /** @type {Review | null} */
  let review = null;
  let said = "";
  let hasStepped = false;
  let replayTimer = 0;
  let wanted = state.view?.moves ?? 0;
  let isSeeking = false;

  const slider = html("input", { type: "range", min: 0, "aria-label": t("review.timeline") });
  slider.addEventListener("input", () => stepTo(slider.valueAsNumber));
  const graph = createGraph();
  const progress = html("progress", { max: 1, value: 0, "aria-hidden": "true" });
  const timeline = html("div", { class: "timeline" }, graph.element, progress, slider);
  const replay = tool("play", t("review.play"), startReplay);
  const pause = tool("pause", t("review.pause"), stopReplay);
  const toTurn = tool("flag", t("review.toTurningPoint"), () =>
    stepTo(review?.findings.lastWinnable ?? 0),
  );
  const toReport = askCoach
    ? button(t("review.askCoach"), askCoach)
    : button(t("report.open"), showReport, "primary");
  const toLines = tool("fork", t("lines.title"), showLines);
  const { element, say, remove } = showBar({
    name: "review",
    label: t("review.name"),
    gauge: timeline,
    controls: [
      withKey(
        tool("left", t("review.previous"), () => stepTo(wanted - 1)),
        "ArrowLeft",
      ),
      replay,
      pause,
      withKey(
        tool("right", t("review.next"), () => stepTo(wanted + 1)),
        "ArrowRight",
      ),
      toTurn,
      button(t("review.playOn"), playOn),
    ],
    close: { label: t("review.close"), run: () => engine.send("endReview") },
  });

  /** @param {number} cursor */
  function stepTo(cursor) {
    stopReplay();
    seek(cursor);
  }

  /**
   * Dragging the slider is faster than the engine, so only the latest position is asked for.
   * @param {number} cursor
   */
  async function seek(cursor) {
    hasStepped = true;
    wanted = Math.max(0, Math.min(cursor, state.view?.length ?? 0));
    if (isSeeking) return;
    isSeeking = true;
    for (let sent = -1; sent !== wanted; ) {
      sent = wanted;
      await engine.send("seek", { cursor: sent });
    }
    isSeeking = false;
  }

  function startReplay() {
    if (wanted === state.view?.length) seek(0);
    const advance = () => (wanted === state.view?.length ? stopReplay() : seek(wanted + 1));
    replayTimer = window.setInterval(advance, REPLAY_STEP_MS);
    swapButtons(replay, pause);
  }

  function stopReplay() {
    clearInterval(replayTimer);
    swapButtons(pause, replay);
  }

  /** @param {import("../../engine/protocol.js").View} view */
  function verdictOf({ moves, state: ending }) {
    const findings = review?.findings;
    if (ending === "won") return "won";
    if (askCoach) return "onTheWay";
    if (findings && moves <= findings.lastWinnable) return review?.won ? "onTheWay" : "winnable";
    if (findings && moves >= findings.firstLost) return "lost";
    return findings?.final ? "unknown" : "thinking";
  }

  function show() {
    const { view } = state;
    if (!view || !element.isConnected) return;
    const at = t("review.at", { moves: view.moves, length: view.length, verdict: verdictOf(view) });
    slider.max = String(view.length);
    slider.valueAsNumber = wanted;
    slider.setAttribute("aria-valuetext", at);
    toTurn.disabled = !review?.findings.played;
    const words = (review && pointAt(view.moves, review)) ?? caption(at);
    // Saying it again would cover a message, and take the button from under a press.
    if (plainText(words) !== said) say(words, view.lines.length > 1 && toLines, toReport);
    said = plainText(words);
  }

  /**
   * Marks the turning point or the mistake that is at this move, and describes it.
   * @param {number} moves
   * @param {Review} known
   */
  function pointAt(moves, { findings, report }) {
    if (findings.played && moves === findings.lastWinnable) {
      const { better, played } = findings;
      // Beside the bar's buttons a phone has room for the two moves, and not for the aim too.
      const aim = (matchMedia(ROOMY).matches && better?.aim) || null;
      board.marks.highlightMove({ good: better?.move, aim, bad: played });
      return coach.describeLosingMove({ ...findings, better: better && { ...better, aim } });
    }
    const index = report.mistakes?.findIndex(({ at }) => at === moves) ?? -1;
    const mistake = report.mistakes?.[index];
    board.marks.highlightMove({ bad: mistake?.played[0], aim: mistake });
    return mistake && describeNumberedMistake(mistake, index);
  }

  /** @param {string} at */
  function caption(at) {
    const summary = review && summarise(review, coach);
    if (hasStepped || !review) return sentences(at, !review?.won && summary);
    // The report does not wait for a verdict, which in a hard game may never come.
    return sentences(summary || at, headline(review));
  }

  // No timer runs while the page is hidden.
  document.addEventListener("visibilitychange", stopReplay);
  pause.hidden = true;
  progress.toggleAttribute("data-done", askCoach !== null);
  show();
  slider.focus();
  return {
    show,
    /** @param {Review} latest */
    report(latest) {
      const isNews = latest.share === 1 && review?.share !== 1;
      review = latest;
      graph.draw(latest);
      progress.value = latest.share;
      progress.toggleAttribute("data-done", latest.share === 1);
      show();
      if (isNews) announce(sentences(summarise(latest, coach), headline(latest)));
    },
    close() {
      stopReplay();
      document.removeEventListener("visibilitychange", stopReplay);
      remove();
    },
  };
}
