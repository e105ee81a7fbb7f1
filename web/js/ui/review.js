/** The review bar: a game's timeline, coloured by verdict, to step or scrub through. */

import { pointOut } from "../board/marks.js";
import { confirm } from "../dialogs/dialog.js";
import { byId, html, setChildren } from "../dom.js";
import { send } from "../game/engine.js";
import { cancelJob, runJob } from "../game/jobs.js";
import { state, viewChanged } from "../game/state.js";
import { text } from "../text/en.js";
import { changeGame } from "./actions.js";
import { button, swap, tool } from "./controls.js";
import { announce, say, withSuits } from "./messages.js";
import { takeAway } from "./notices.js";

/** @typedef {import("../types.js").Findings} Findings */

const REPLAY_STEP_MS = 450;

/** @type {ReturnType<typeof buildBar> | null} */
let bar = null;

/** Call this after the board and its marks are set up: the bar points at what they have drawn. */
export function setUpReview() {
  viewChanged.on((view) => {
    if (view.reviewing) return bar?.show();
    bar?.close();
    bar = null;
  });
}

/** @param {{save?: string, cursor?: number}} [subject] Left out, the game on the table. */
export async function startReview(subject = {}) {
  bar?.close();
  const own = buildBar();
  bar = null;
  const job = runJob({ do: "review", ...subject }, own.report);
  // The bar joins the page once the engine has put the game on show.
  const { view } = await send({ do: "look" });
  if (!view.reviewing) return say(text.review.unreadable);
  bar = own;
  own.open();
  own.finish(await job);
}

function buildBar() {
  const words = text.review;
  /** @type {Findings | null} */
  let findings = null;
  let isThinking = true;
  let replayTimer = 0;
  let wanted = 0;
  let isPeeking = false;

  const slider = html("input", { type: "range", min: 0, "aria-label": words.timeline });
  slider.addEventListener("input", () => stepTo(slider.valueAsNumber));
  const marker = html("span", { class: "marker", hidden: true });
  const timeline = html("div", { class: "timeline" }, marker, slider);
  const caption = html("p", {});
  const replay = tool("play", words.play, startReplay);
  const pause = tool("pause", words.pause, stopReplay);
  const toTurn = tool("flag", words.toTurningPoint, () => stepTo(findings?.lastWinnable ?? 0));
  const cancel = button(text.coach.cancel, cancelJob);
  const element = html(
    "section",
    { class: "bar review", "aria-label": words.name },
    caption,
    timeline,
    html(
      "div",
      { class: "actions" },
      tool("left", words.previous, () => stepTo(wanted - 1)),
      replay,
      pause,
      tool("right", words.next, () => stepTo(wanted + 1)),
      toTurn,
      cancel,
      button(words.playOn, playOn, "primary"),
    ),
    tool("close", words.close, () => send({ do: "endReview" })),
  );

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
      await send({ do: "peek", cursor: sent });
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
    if (!view?.reviewing) return;
    const at = words.at(view.moves, view.length, verdictAt(view.moves));
    slider.max = String(view.length);
    slider.valueAsNumber = wanted;
    slider.setAttribute("aria-valuetext", at);
    /** @type {(moves: number) => string} */
    const along = (moves) => `${Math.min(100, Math.max(0, (100 * moves) / (view.length || 1)))}%`;
    timeline.style.setProperty("--winnable", along((findings?.lastWinnable ?? -1) + 0.5));
    timeline.style.setProperty("--lost", along((findings?.firstLost ?? Infinity) - 0.5));
    const atTurn = findings?.played && view.moves === findings.lastWinnable ? findings : null;
    marker.hidden = toTurn.hidden = !findings?.played;
    cancel.hidden = !isThinking;
    pointOut({ good: atTurn?.better, bad: atTurn?.played });
    const summary = isThinking
      ? text.coach.thinking(findings?.positions ?? 0)
      : findings && words.summary(findings);
    setChildren(
      caption,
      ...withSuits(atTurn ? text.coach.wentBack(atTurn) : `${at}. ${summary ?? ""}`),
    );
  }

  return {
    show,
    open() {
      wanted = state.view?.moves ?? 0;
      pause.hidden = true;
      byId("dock").append(element);
      byId("app").dataset.mode = "review";
      show();
      slider.focus();
    },
    /** @param {Findings} progress */
    report(progress) {
      findings = progress;
      if (element.isConnected) show();
    },
    /** @param {Findings | null} result Null if cancelled, which keeps what had been found. */
    finish(result) {
      [findings, isThinking] = [result ?? findings, false];
      if (!element.isConnected) return;
      show();
      if (result) announce(result.played ? text.coach.wentBack(result) : words.summary(result));
    },
    close() {
      stopReplay();
      takeAway(element);
      delete byId("app").dataset.mode;
    },
  };
}

async function playOn() {
  const replacesGame = state.own?.inProgress && state.own.id !== state.view?.id;
  if (!replacesGame || (await confirm(text.review.replace))) changeGame({ do: "playOn" });
}
