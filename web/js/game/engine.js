/**
 * The page's line to the engine. Requests wait their turn, so those made before Python is up,
 * or while it is being restarted, are carried out in order once it is.
 */

import { launchEngine } from "../runtime/launch.js";
import { signal } from "../signal.js";
import { settings } from "../storage/settings.js";
import { takeTicks } from "./clock.js";
import { setEngineState, state } from "./state.js";

/** @typedef {import("../types.js").Request} Request */
/** @typedef {import("../types.js").Reply} Reply */
/** @typedef {{request: Request, resolve(reply: Reply): void, deaths: number}} Waiting */
/** @typedef {Awaited<ReturnType<typeof launchEngine>>} Worker */

/** An engine that dies this often within a minute will not be mended by one more start. */
const MOST_DEATHS = 5;
const MINUTE = 60_000;

/** @type {import("../signal.js").Signal<[reply: Reply, request: Request]>} */
export const replied = signal();
/** @type {import("../signal.js").Signal<[event: import("../types.js").JobEvent]>} */
export const jobReported = signal();
/** @type {import("../signal.js").Signal<[fraction: number, stage: "download" | "start"]>} */
export const loadProgressed = signal();
/** @type {import("../signal.js").Signal<[code: string, detail: string]>} */
export const startFailed = signal();
/** @type {import("../signal.js").Signal<[]>} */
export const queueChanged = signal();

/** @type {Waiting[]} */
const queue = [];
/** @type {number[]} */
let deathTimes = [];
/** @type {Worker | null} */
let worker = null;
let isCalling = false;
/** @type {Request} */
let firstRequest = { do: "open" };

/**
 * Starts the engine, or starts it again after a failure.
 * @param {Request} [opening] What to open, until the engine has given a save to go on from.
 */
export async function startEngine(opening = firstRequest) {
  firstRequest = opening;
  setEngineState("loading");
  /** @type {Worker} */
  let started;
  try {
    started = await launchEngine({
      onProgress: loadProgressed.emit,
      onEvent: (event) => jobReported.emit(JSON.parse(event)),
      onDeath: recover,
    });
  } catch (error) {
    const { code, message } = /** @type {{code: string, message: string}} */ (error);
    return fail(code, message);
  }
  const request = state.save ? { do: "open", save: state.save } : opening;
  const reply = await call(started, request);
  if (!reply) return;
  // Taps made on the picture of a game that did not open must not land on another.
  const dropped = reply.unreadable ? queue.splice(0) : [];
  replied.emit(reply, request);
  worker = started;
  setEngineState("ready");
  for (const waiting of dropped) waiting.resolve(refusedReply("not_carried_out"));
  sendNext();
}

/**
 * @template {object} [Extra={}]
 * @param {Request} request
 * @returns {Promise<Reply & Extra>}
 */
export function send(request) {
  return new Promise((resolve) => {
    queue.push({ request, resolve: /** @type {Waiting["resolve"]} */ (resolve), deaths: 0 });
    sendNext();
  });
}

/** Whether the view on screen is the one that the next request will act on. */
export function isEngineIdle() {
  return worker !== null && queue.length === 0;
}

/** The requests that are waiting for the engine to start. */
export function heldRequests() {
  return worker ? [] : queue.map((waiting) => waiting.request);
}

async function sendNext() {
  queueChanged.emit();
  const [waiting] = queue;
  document.body.toggleAttribute("data-asking", queue.length > 0);
  if (!worker || !waiting || isCalling) return;
  isCalling = true;
  const reply = await call(worker, waiting.request);
  isCalling = false;
  // The save is from before the unanswered request, so repeating it plays the move just once.
  if (!reply && ++waiting.deaths < 2) return;
  queue.shift();
  waiting.resolve(reply ?? refusedReply("not_carried_out"));
  try {
    if (reply) replied.emit(reply, waiting.request);
  } finally {
    sendNext();
  }
}

/**
 * @param {Worker} target
 * @param {Request} request
 * @returns {Promise<Reply | null>} Null if the worker died first.
 */
async function call(target, request) {
  request.ticks ??= takeTicks();
  const { autoComplete, safeHome, runs, verdict } = settings;
  const options = { autoComplete, safeHome, runs, verdict, hidden: document.hidden };
  const text = JSON.stringify({ ...request, options, now: Date.now(), seed: randomSeed() });
  return target.call(text).then(JSON.parse, () => null);
}

/** @param {string} detail */
function recover(detail) {
  worker = null;
  deathTimes = [...deathTimes.filter((time) => time > Date.now() - MINUTE), Date.now()];
  if (deathTimes.length < MOST_DEATHS) startEngine();
  else fail("keeps_stopping", detail);
}

/**
 * @param {string} code
 * @param {string} detail
 */
function fail(code, detail) {
  deathTimes = [];
  setEngineState("failed");
  startFailed.emit(code, detail);
}

/**
 * @param {string} code
 * @returns {Reply}
 */
function refusedReply(code) {
  const view = /** @type {Reply["view"]} */ (state.view);
  return { view, save: state.save, records: [], job: null, error: { code, values: {} } };
}

/** 53 random bits: the most that a JSON number holds exactly. */
function randomSeed() {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  return (high >>> 11) * 2 ** 32 + low;
}
