/**
 * The page's line to the engine. Requests wait their turn, so those made before Python is up,
 * or while it is being restarted, are carried out in order once it is.
 */

import { MOVES_CARDS, STARTS_JOB } from "./commands.js";

/** @import { Answers, JobEvent, Needs, Reply, Requests, Stored } from "./protocol.js" */
/** @import { Engine, EngineHandlers } from "../runtime/launch.js" */

/**
 * @typedef {keyof Requests} Command
 * @typedef {{do: Command, ticks?: number, [field: string]: unknown}} Request
 * @typedef {{name: "loading", fraction: number, stage: "download" | "start"}
 *   | {name: "ready"}
 *   | {name: "failed", code: string, detail: string}} EngineStatus
 * @typedef {{request: Request, isWanted(): boolean, resolve(reply: any): void, deaths: number}} Waiting
 *
 * @typedef {object} Surroundings
 * @property {(handlers: EngineHandlers) => Promise<Engine>} launch
 * @property {() => number} takeTicks
 * @property {() => object} circumstances What every request carries, read as it is sent.
 * @property {(needs: Needs, command: Command) => Promise<Stored>} supply Fetches from storage.
 * @property {() => void} onFreshEngine
 * @property {(reply: Reply) => void} onReply Called before the request's promise settles.
 * @property {(event: JobEvent) => void} onEvent
 * @property {() => boolean} isAwaitingJob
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

/** An engine that dies this often within a minute will not be mended by one more start. */
const MOST_DEATHS = 5;
const MINUTE = 60_000;
/** Python starts with 20 MiB. Only a large search takes it past this. */
const SWOLLEN_HEAP_BYTES = 36 * 2 ** 20;

/** @param {Surroundings} surroundings */
export function createQueue({
  launch,
  takeTicks,
  circumstances,
  supply,
  onFreshEngine,
  onReply,
  onEvent,
  isAwaitingJob,
  onStatus,
  onWaiting,
}) {
  /** @type {Waiting[]} */
  const queue = [];
  /** @type {number[]} */
  let deathTimes = [];
  /** @type {Engine | null} */
  let worker = null;
  let isCalling = false;
  /** @type {() => Requests["open"]} */
  let opening = () => ({});
  /** @type {Reply | null} */
  let latest = null;
  /** @type {{isHarmless: boolean} | null} */
  let renewal = null;

  /** @param {() => Requests["open"]} fields What to open, until there is a save to go on from. */
  function start(fields) {
    opening = fields;
    return restart();
  }

  async function restart() {
    onStatus({ name: "loading", fraction: 0, stage: "download" });
    /** @type {Engine} */
    let started;
    try {
      started = await launchOne((fraction, stage) =>
        onStatus({ name: "loading", fraction, stage }),
      );
    } catch (error) {
      const { code, message } = /** @type {{code: string, message: string}} */ (error);
      return fail(code, message);
    }
    await open(started);
  }

  /**
   * Python's heap never shrinks, so between games a fresh engine takes over from a swollen one.
   * The old one plays on meanwhile, and stays if it has been asked for anything that would be lost.
   */
  async function renew() {
    const old = worker;
    if (renewal || !old || old.heapBytes() < SWOLLEN_HEAP_BYTES) return;
    renewal = { isHarmless: true };
    const fresh = await launchOne(() => {}).catch(() => null);
    const isAtRest = queue.length === 0 && latest?.view.mode === "playing";
    const canSwap = renewal.isHarmless && worker === old && isAtRest;
    renewal = null;
    if (!fresh || !canSwap) return fresh?.stop();
    old.stop();
    worker = null;
    await open(fresh);
  }

  /** @param {EngineHandlers["onProgress"]} onProgress */
  function launchOne(onProgress) {
    return launch({ onProgress, onEvent: handleEvent, onDeath: recover });
  }

  /** @param {string} text */
  function handleEvent(text) {
    const event = JSON.parse(text);
    latest = event;
    onEvent(event);
  }

  /** @param {Engine} started */
  async function open(started) {
    onFreshEngine();
    const before = latest;
    const fields = before
      ? { save: before.save, back: before.back, link: before.replayLink }
      : opening();
    const reply = await call(started, { do: "open", ...fields });
    if (!reply) return;
    // Taps made on the picture of a game that did not open must not land on another.
    const dropped = reply.unreadable ? queue.splice(0) : [];
    // A link opens at its start, and any other mode gives way to the player's own game.
    const hasLeftMode = before && before.view.mode !== reply.view.mode;
    if (reply.caughtUp || reply.replayLink || hasLeftMode) dropMoves();
    onReply(reply);
    worker = started;
    onStatus({ name: "ready" });
    for (const waiting of dropped) waiting.resolve(refused("not_carried_out"));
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
      queue.push({ request: { do: command, ...fields }, isWanted, resolve, deaths: 0 });
      sendNext();
    });
  }

  async function sendNext() {
    while (worker && !isCalling && queue[0]?.isWanted() === false)
      queue.shift()?.resolve(refused("wrong_mode"));
    onWaiting(
      queue.map(({ request }) => request),
      !worker,
    );
    const [waiting] = queue;
    if (!worker || !waiting || isCalling) return;
    isCalling = true;
    if (renewal && STARTS_JOB.includes(waiting.request.do)) renewal.isHarmless = false;
    const before = latest;
    const reply = await call(worker, waiting.request);
    // The save is from before the unanswered request, so repeating it plays the move just once.
    const isSettled = reply !== null || ++waiting.deaths >= 2;
    try {
      if (isSettled) queue.shift()?.resolve(reply ?? refused("not_carried_out"));
      // A puzzle, a lesson or a replay has come or gone.
      const isOtherTable =
        (reply?.replayLink || before?.replayLink) && reply && reply.view.id !== before?.view.id;
      if (reply?.caughtUp || isOtherTable) dropMoves();
      if (reply) onReply(reply);
      if (reply?.dealt && !isAwaitingJob()) renew();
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
    request.ticks ??= takeTicks();
    /** @param {object} [more] */
    function ask(more) {
      const text = JSON.stringify({ ...request, ...circumstances(), ...more });
      return target.call(text).then(JSON.parse, () => null);
    }
    let reply = await ask();
    while (reply?.needs) reply = await ask({ ticks: 0, stored: await supply(reply, request.do) });
    latest = reply ?? latest;
    return reply;
  }

  /**
   * For an idle queue: requests wait, in order, until the promise is kept.
   * @param {Promise<unknown>} promise
   */
  async function holdUntil(promise) {
    isCalling = true;
    await promise;
    isCalling = false;
    sendNext();
  }

  function dropMoves() {
    for (const waiting of queue.splice(0)) {
      if (MOVES_CARDS.includes(waiting.request.do)) waiting.resolve(refused("wrong_mode"));
      else queue.push(waiting);
    }
  }

  /** @param {string} detail */
  function recover(detail) {
    worker = null;
    deathTimes = [...deathTimes.filter((time) => time > Date.now() - MINUTE), Date.now()];
    if (deathTimes.length < MOST_DEATHS) restart();
    else fail("keeps_stopping", detail);
  }

  /**
   * @param {string} code
   * @param {string} detail
   */
  function fail(code, detail) {
    deathTimes = [];
    onStatus({ name: "failed", code, detail });
  }

  /** @param {string} code */
  function refused(code) {
    return {
      view: latest?.view,
      save: latest?.save,
      records: [],
      jobs: [],
      error: { code, values: {} },
    };
  }

  return {
    start,
    restart,
    send,
    holdUntil,
    /** Whether the view on screen is the one that the next request will act on. */
    isIdle: () => worker !== null && queue.length === 0 && !isCalling,
  };
}
