/** The review bar: a game's timeline, coloured by verdict, to step or scrub through. */

import { sentences, t } from "../../text/translate.js";
import { announce } from "../../widgets/announcer.js";
import { showBar } from "../../widgets/bar.js";
import { button, tool } from "../../widgets/controls.js";
import { html } from "../../widgets/dom.js";
import { swap } from "../../widgets/focus.js";

/** @import { Findings } from "../../engine/protocol.js" */
/** @import { Text } from "../../text/translate.js" */
/** @typedef {Record<"describeTurningPoint" | "describeNeverWinnable", (findings: Findings) => Text>} CoachWords */

const REPLAY_STEP_MS = 450;

/**
 * @param {import("../../game/page.js").Page} page
 * @param {{coach: CoachWords, playOn(): unknown}} needs
 */
export function openReviewBar({ state, engine, board }, { coach, playOn }) {
  /** @type {Findings | null} */
  let findings = null;
  let isThinking = true;
  let replayTimer = 0;
  let wanted = state.view?.moves ?? 0;
  let isPeeking = false;

  const slider = html("input", { type: "range", min: 0, "aria-label": t("review.timeline") });
  slider.addEventListener("input", () => stepTo(slider.valueAsNumber));
  const marker = html("span", { class: "marker", hidden: true });
  const timeline = html("div", { class: "timeline" }, marker, slider);
  const replay = tool("play", t("review.play"), startReplay);
  const pause = tool("pause", t("review.pause"), stopReplay);
  const toTurn = tool("flag", t("review.toTurningPoint"), () =>
    stepTo(findings?.lastWinnable ?? 0),
  );
  const cancel = button(t("coach.cancel"), cancelSearch);
  const { element, say, remove } = showBar({
    name: "review",
    label: t("review.name"),
    gauge: timeline,
    controls: [
      tool("left", t("review.previous"), () => stepTo(wanted - 1)),
      replay,
      pause,
      tool("right", t("review.next"), () => stepTo(wanted + 1)),
      toTurn,
      button(t("review.playOn"), playOn, "primary"),
    ],
    close: { label: t("review.close"), run: () => engine.send("endReview") },
  });

  function cancelSearch() {
    engine.send("cancel");
  }

  /** @param {number} cursor */
  function stepTo(cursor) {
    stopReplay();
    peek(cursor);
  }

  /**
   * Scrubbing outruns the engine, so only the latest wish is sent on.
   * @param {number} cursor
   */
  async function peek(cursor) {
    wanted = Math.max(0, Math.min(cursor, state.view?.length ?? 0));
    if (isPeeking) return;
    isPeeking = true;
    for (let sent = -1; sent !== wanted; ) {
      sent = wanted;
      await engine.send("peek", { cursor: sent });
    }
    isPeeking = false;
  }

  function startReplay() {
    if (wanted === state.view?.length) peek(0);
    const advance = () => (wanted === state.view?.length ? stopReplay() : peek(wanted + 1));
    replayTimer = window.setInterval(advance, REPLAY_STEP_MS);
    swap(replay, pause);
  }

  function stopReplay() {
    clearInterval(replayTimer);
    swap(pause, replay);
  }

  /** @param {number} moves */
  function verdictAt(moves) {
    if (findings && moves <= findings.lastWinnable) return "winnable";
    if (findings && moves >= findings.firstLost) return "lost";
    return isThinking ? "thinking" : "unknown";
  }

  function show() {
    const { view } = state;
    if (!view || !element.isConnected) return;
    const at = t("review.at", {
      moves: view.moves,
      length: view.length,
      verdict: verdictAt(view.moves),
    });
    slider.max = String(view.length);
    slider.valueAsNumber = wanted;
    slider.setAttribute("aria-valuetext", at);
    /** @type {(moves: number) => string} */
    const along = (moves) => `${Math.min(100, Math.max(0, (100 * moves) / (view.length || 1)))}%`;
    timeline.style.setProperty("--winnable", along((findings?.lastWinnable ?? -1) + 0.5));
    timeline.style.setProperty("--lost", along((findings?.firstLost ?? Infinity) - 0.5));
    const atTurn = findings?.played && view.moves === findings.lastWinnable ? findings : null;
    marker.hidden = toTurn.hidden = !findings?.played;
    board.marks.pointOut({ good: atTurn?.better, bad: atTurn?.played });
    const summary = isThinking
      ? t("coach.thinking", { positions: findings?.positions ?? 0 })
      : findings && summarise(findings);
    say(atTurn ? coach.describeTurningPoint(atTurn) : sentences(at, summary), isThinking && cancel);
  }

  /** @param {Findings} found */
  function summarise(found) {
    const { lastWinnable, length, exact } = found;
    if (lastWinnable < 0) return coach.describeNeverWinnable(found);
    if (lastWinnable === length) return t("review.winnableThroughout");
    return exact
      ? t("review.lostAt", { number: lastWinnable + 1 })
      : t("review.lastKnown", { number: lastWinnable });
  }

  pause.hidden = true;
  show();
  slider.focus();
  return {
    show,
    /** @param {Findings} progress */
    report(progress) {
      findings = progress;
      show();
    },
    /** @param {Findings | null} result Null if cancelled, which keeps what had been found. */
    finish(result) {
      [findings, isThinking] = [result ?? findings, false];
      if (!element.isConnected) return;
      show();
      if (result) announce(result.played ? coach.describeTurningPoint(result) : summarise(result));
    },
    close() {
      stopReplay();
      remove();
    },
  };
}
