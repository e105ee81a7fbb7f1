/** What every feature is handed: the state, the engine, storage and the board, joined up. */

import { createBoard } from "../board/board.js";
import { createClock } from "../engine/clock.js";
import { createJobs } from "../engine/jobs.js";
import { createQueue } from "../engine/queue.js";
import { createLauncher } from "../runtime/launch.js";
import { createSettingsStore } from "../storage/settings.js";
import { isoDate } from "../text/format.js";
import { t } from "../text/translate.js";
import { DIALOG_CHANGE, isDialogOpen } from "../widgets/dialog.js";
import { setAttribute } from "../widgets/dom.js";
import { createFeedback } from "../widgets/feedback.js";
import { createMessageLine } from "../widgets/message-line.js";
import { closeNoticesAfterMove } from "../widgets/notices.js";
import { createActions } from "./actions.js";
import { createArchive } from "./archive.js";
import { adoptView, createState } from "./state.js";

/** @import { JobEvent, View } from "../engine/protocol.js" */
/** @import { EngineStatus, Request } from "../engine/queue.js" */
/** @import { AnyReply, Change } from "./state.js" */

/**
 * @typedef {ReturnType<typeof createPage>} Page
 *
 * @typedef {object} Hooks A feature is notified of each of these by having a method of its name.
 * @property {(view: View, change: Change) => void} [onView] The board has drawn a view.
 * @property {(reply: AnyReply) => void} [onStart] The engine's first reply has been shown.
 * @property {() => void} [onClock] The clock may have started or stopped.
 * @property {() => void} [onLayout] The cards have been laid out anew.
 * @property {() => void} [onSettings]
 * @property {(status: EngineStatus) => void} [onEngineStatus]
 * @property {() => void} [onProgress] The progress in puzzles, or a challenge, may have changed.
 * @property {() => void} [onRecords] The records may have changed, here or in another tab.
 * @property {() => void} [onSaveFailure]
 */

/** @param {(call: (part: Hooks) => void) => void} notify Calls each part of the page in turn. */
export function createPage(notify) {
  const state = createState();
  const reportSaveFailure = () => notify((part) => part.onSaveFailure?.());
  const settingsStore = createSettingsStore({
    onChange: applySettings,
    onFailure: reportSaveFailure,
  });
  const settings = settingsStore.values;
  const clock = createClock(() => performance.now());
  const queue = createQueue({
    launch: createLauncher(),
    takeTicks: clock.take,
    context,
    supply: (request) => archive.supply(request),
    needsSyncFirst: (request) => archive.needsSyncFirst(request),
    onNewEngine: () => archive.handleNewEngine(),
    onReply: handleReply,
    onEvent: handleEvent,
    isAwaitingJob: () => jobs.isAwaitingJob(),
    onStatus: showStatus,
    onWaiting: showWaiting,
  });
  /** @type {ReturnType<typeof createJobs>} */
  const jobs = createJobs(queue.send);
  const engine = { ...queue, runJob: jobs.runJob };
  /** @type {ReturnType<typeof createArchive>} */
  const archive = createArchive({
    state,
    clock,
    queue,
    onSynced: () => notify((part) => part.onRecords?.()),
    onFailure: reportSaveFailure,
  });
  const board = createBoard(settings, () => notify((part) => part.onLayout?.()));
  const messageLine = createMessageLine();
  const { playFeedback } = createFeedback(settings);
  const actions = createActions({
    state,
    send: engine.send,
    settingsStore,
    say: messageLine.say,
    playFeedback,
  });

  /** @param {AnyReply} reply */
  function handleReply(reply) {
    const isFirst = !state.save;
    state.save = reply.save;
    archive.store(reply);
    jobs.handleUpdate(reply);
    show(reply);
    runClock();
    if (reply.caughtUp) messageLine.say(t("game.caughtUp"));
    if (isFirst) notify((part) => part.onStart?.(reply));
  }

  /** @param {Partial<AnyReply> & {view: View}} reply Before the engine is up, a bare view. */
  function show(reply) {
    const change = adoptView(state, reply);
    if (change.moved) {
      messageLine.clear();
      closeNoticesAfterMove();
      board.marks.highlightMove({});
    }
    const isDeal = Boolean(change.dealt) && change.moved && state.engine === "ready";
    board.show(reply.view, { steps: change.steps ?? [], isDeal });
    notify((part) => part.onView?.(reply.view, change));
    publishState();
  }

  /** @param {JobEvent} event */
  function handleEvent(event) {
    state.save = event.save;
    archive.store(event);
    // A tapped card may be on its way. This view would send it back, and the reply has a newer one.
    if (queue.isIdle()) show(event);
    jobs.handleUpdate(event);
  }

  /** @param {EngineStatus} status */
  function showStatus(status) {
    state.engine = status.name;
    notify((part) => part.onEngineStatus?.(status));
    publishState();
  }

  /**
   * @param {Request[]} waiting
   * @param {boolean} isHeld
   */
  function showWaiting(waiting, isHeld) {
    archive.storeWaitingMoves(isHeld);
    state.waiting = waiting.map((request) => request.do);
    document.body.toggleAttribute("data-asking", waiting.length > 0);
    const tapped = waiting.map((request) =>
      request.do === "draw" ? "stock" : String(request.from),
    );
    board.marks.markQueuedTaps(isHeld ? tapped : []);
  }

  function publishState() {
    const hooks = { loading: "loading", failed: "error", ready: state.view?.state ?? "loading" };
    setAttribute(document.body, "data-state", hooks[state.engine]);
  }

  function applySettings() {
    notify((part) => part.onSettings?.());
    board.relayout();
    sendContext();
  }

  function context() {
    const { autoComplete, safeHome, runs, verdict } = settings;
    const options = {
      autoComplete,
      safeHome,
      runs,
      verdict,
      offerFinish: true,
      hidden: document.hidden,
    };
    return { options, now: Date.now(), today: isoDate(new Date()), seed: randomSeed() };
  }

  /** Every request carries the context, so one that does nothing is enough. */
  function sendContext() {
    if (state.save) engine.send("refresh");
  }

  function runClock() {
    const { view, own, save } = state;
    const isPlaying = Boolean(save) && view === own && view?.state === "playing" && view.isTimed;
    clock.run(isPlaying && !document.hidden && !isDialogOpen());
    notify((part) => part.onClock?.());
  }

  addEventListener(DIALOG_CHANGE, runClock);
  // A phone may kill a hidden page without another word, so the clock is stored on hiding.
  addEventListener("pagehide", archive.storeTable);
  document.addEventListener("visibilitychange", () => {
    runClock();
    archive.storeTable();
    sendContext();
  });

  return {
    state,
    settings,
    settingsStore,
    clock,
    engine,
    archive,
    board,
    messageLine,
    playFeedback,
    actions,
    show,
    reportSaveFailure,
  };
}

/** 53 random bits: the most that a JSON number holds exactly. */
function randomSeed() {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  return (high >>> 11) * 2 ** 32 + low;
}
