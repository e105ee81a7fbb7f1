/**
 * The queue of requests to the engine. They are sent one at a time, so those made before Python is
 * up, or while it is being restarted, are carried out in order once it is.
 */

import { KEEPS_STATE, MOVES_CARDS, REPLACES_CARDS } from "./commands.js";

/** @import { Answers, JobEvent, Reply, Requests, Stored, Update, View } from "./protocol.js" */
/** @import { Engine, EngineHandlers } from "../runtime/launch.js" */

/**
 * @typedef {keyof Requests} Command
 * @typedef {{do: Command, [field: string]: unknown}} Request
 * @typedef {{name: "loading", fraction: number, stage: "download" | "start"}
 *   | {name: "ready"}
 *   | {name: "failed", code: string, detail: string}} EngineStatus
 *
 * @typedef {object} Waiting
 * @property {Request} request
 * @property {() => boolean} isWanted
 * @property {(reply: any) => void} resolve
 * @property {number} crashes How often the worker has died on it.
 * @property {number} [ticks] The playing time that it carries, once it has been sent.
 *
 * @typedef {object} QueueDeps
 * @property {(handlers: EngineHandlers) => Promise<Engine>} launch
 * @property {() => number} takeTicks
 * @property {() => object} context What every request carries, read as it is sent.
 * @property {(request: Request) => Promise<Stored> | null} supply What it needs from storage.
 * @property {(request: Request) => boolean} needsSyncFirst What it needs is too much for one call.
 * @property {() => boolean} isAwaitingJob
 * @property {() => void} onNewEngine
 * @property {(reply: Reply) => void} onReply Called before the request's promise settles.
 * @property {(event: JobEvent) => void} onEvent
 * @property {(status: EngineStatus) => void} onStatus
 * @property {(waiting: Request[], isHeld: boolean) => void} onWaiting Held until the engine is up.
 */

/**
 * A request's fields may be left out when all of them are optional.
 * @template {Command} C
 * @typedef {{} extends Requests[C]
 *   ? [fields?: Requests[C], isWanted?: () => boolean]
 *   : [fields: Requests[C], isWanted?: () => boolean]} Fields
 */

/** An engine that dies this often within a minute is not restarted again. */
const MAX_CRASHES = 5;
const MINUTE = 60_000;
/** Python starts with 20 MiB. Only a large search or import takes it past this. */
const LARGE_HEAP_BYTES = 36 * 2 ** 20;

/**
 * Returns the fields with which `open` brings back the table of an update.
 * @param {Update} update
 * @returns {Requests["open"]}
 */
export function reopening({ save, switches, loaded, isImported, replayLink }) {
  return { save, switches, loaded, isImported, link: replayLink };
}

/** @param {QueueDeps} deps */
export function createQueue(deps) {
  /** @type {Waiting[]} */
  const queue = [];
  /** @type {number[]} */
  let crashTimes = [];
  /** @type {Engine | null} */
  let worker = null;
  let isCalling = false;
  /** What to open, and the view shown meanwhile, until the engine has sent an update. */
  let first = /** @type {{fields: Requests["open"], view: View | null}} */ ({
    fields: {},
    view: null,
  });
  /** @type {Update | null} */
  let latest = null;
  /** Set while a second worker is starting, to take over. @type {{isSafe: boolean} | null} */
  let replacement = null;

  /**
   * @param {Requests["open"]} fields
   * @param {View | null} view
   */
  function start(fields, view) {
    first = { fields, view };
    return restart();
  }

  async function restart() {
    deps.onStatus({ name: "loading", fraction: 0, stage: "download" });
    /** @type {Engine} */
    let started;
    try {
      started = await launch((fraction, stage) =>
        deps.onStatus({ name: "loading", fraction, stage }),
      );
    } catch (error) {
      const { code, message } = /** @type {{code: string, message: string}} */ (error);
      return fail(code, message);
    }
    await open(started);
  }

  /**
   * Python's heap never shrinks, so between games a new worker takes over from one with a large
   * heap. The old one plays on meanwhile, and stays if it has been asked to keep any state.
   */
  async function replaceLargeWorker() {
    const old = worker;
    if (replacement || !old || old.heapBytes() < LARGE_HEAP_BYTES) return;
    replacement = { isSafe: true };
    const fresh = await launch(() => {}).catch(() => null);
    const isAtRest = queue.length === 0 && latest?.view.mode === "playing";
    const canSwap = replacement.isSafe && worker === old && isAtRest;
    replacement = null;
    if (!fresh || !canSwap) return fresh?.stop();
    old.stop();
    worker = null;
    await open(fresh);
  }

  /** @param {EngineHandlers["onProgress"]} onProgress */
  function launch(onProgress) {
    return deps.launch({ onProgress, onEvent: handleEvent, onDeath: recover });
  }

  /** @param {string} text */
  function handleEvent(text) {
    const event = JSON.parse(text);
    latest = event;
    deps.onEvent(event);
  }

  /** @param {Engine} started */
  async function open(started) {
    deps.onNewEngine();
    const shown = latest?.view ?? first.view;
    const reply = await call(started, {
      do: "open",
      ...(latest ? reopening(latest) : first.fields),
    });
    if (!reply) return;
    if (shown ? !hasSameCards(shown, reply.view) : reply.caughtUp || reply.replayLink) dropMoves();
    deps.onReply(reply);
    worker = started;
    deps.onStatus({ name: "ready" });
    sendNext();
  }

  /**
   * The answer's own fields are missing if the reply has an `error`. `isWanted` is asked when the
   * request's turn comes, for one that makes sense only while the table is as it was.
   * @template {Command} C
   * @param {C} command
   * @param {Fields<C>} rest
   * @returns {Promise<Reply & Partial<Answers[C]>>}
   */
  function send(command, ...rest) {
    const [fields, isWanted = () => true] = rest;
    return new Promise((resolve) => {
      queue.push({ request: { do: command, ...fields }, isWanted, resolve, crashes: 0 });
      sendNext();
    });
  }

  /** @returns {Promise<void>} */
  async function sendNext() {
    while (worker && !isCalling && queue[0]?.isWanted() === false)
      queue.shift()?.resolve(refused("wrong_mode"));
    deps.onWaiting(
      queue.map(({ request }) => request),
      !worker,
    );
    const [waiting] = queue;
    if (!worker || !waiting || isCalling) return;
    if (deps.needsSyncFirst(waiting.request)) {
      queue.unshift({ request: { do: "sync" }, isWanted: () => true, resolve() {}, crashes: 0 });
      return sendNext();
    }
    isCalling = true;
    if (replacement && KEEPS_STATE.includes(waiting.request.do)) replacement.isSafe = false;
    const before = latest;
    waiting.ticks ??= deps.takeTicks();
    const reply = await call(worker, { ...waiting.request, ticks: waiting.ticks });
    try {
      // A new worker opens the save from before this request, so repeating it plays the move once.
      if (reply || ++waiting.crashes >= 2)
        queue.shift()?.resolve(reply ?? refused("not_carried_out"));
      if (!reply) return;
      const involvesLink = reply.replayLink || before?.replayLink;
      const hasOpenedOrClosedLink = involvesLink && reply.view.id !== before?.view.id;
      if (reply.caughtUp || hasOpenedOrClosedLink) dropMoves();
      deps.onReply(reply);
      if (reply.dealt && !deps.isAwaitingJob()) replaceLargeWorker();
    } finally {
      isCalling = false;
      sendNext();
    }
  }

  /**
   * @param {Engine} target
   * @param {Request} request
   * @returns {Promise<(Reply & Partial<Answers["open"]>) | null>} Null if the worker died first.
   */
  async function call(target, request) {
    const supplying = deps.supply(request);
    const stored = supplying ? await supplying : undefined;
    const text = JSON.stringify({ ...request, ...deps.context(), stored });
    const reply = await target.call(text).then(JSON.parse, () => null);
    latest = reply ?? latest;
    return reply;
  }

  /**
   * For an idle queue: requests wait, in order, until the promise settles.
   * @param {Promise<unknown>} promise
   */
  async function holdUntil(promise) {
    isCalling = true;
    await promise;
    isCalling = false;
    sendNext();
  }

  /** Returns the unanswered moves that were made on the cards now on show. */
  function waitingMoves() {
    const requests = queue.map(({ request }) => request);
    const isMove = (/** @type {Request} */ request) => MOVES_CARDS.includes(request.do);
    const end = requests.findIndex((each) => REPLACES_CARDS.includes(each.do) && !isMove(each));
    return requests.slice(0, end < 0 ? undefined : end).filter(isMove);
  }

  /** Refuses the waiting moves, which were made on cards that are no longer on the table. */
  function dropMoves() {
    for (const waiting of queue.splice(0)) {
      if (MOVES_CARDS.includes(waiting.request.do)) waiting.resolve(refused("wrong_mode"));
      else queue.push(waiting);
    }
  }

  /** @param {string} detail */
  function recover(detail) {
    worker = null;
    crashTimes = [...crashTimes.filter((time) => time > Date.now() - MINUTE), Date.now()];
    if (crashTimes.length < MAX_CRASHES) restart();
    else fail("keeps_stopping", detail);
  }

  /**
   * @param {string} code
   * @param {string} detail
   */
  function fail(code, detail) {
    crashTimes = [];
    deps.onStatus({ name: "failed", code, detail });
  }

  /** @param {string} code Returns a reply for a request that the engine never carried out. */
  function refused(code) {
    return { view: latest?.view, save: latest?.save, jobs: [], error: { code, values: {} } };
  }

  return {
    start,
    restart,
    send,
    holdUntil,
    waitingMoves,
    /** Whether the view on screen is the one that the next request will act on. */
    isIdle: () => worker !== null && queue.length === 0 && !isCalling,
  };
}

/**
 * @param {View} one
 * @param {View} other
 */
function hasSameCards(one, other) {
  return JSON.stringify(one.places) === JSON.stringify(other.places);
}
