// Starts the Python engine in a worker, sends it calls, and detects when it dies.
import { fetchPart } from "./download.js";
import { files } from "./files.js";
import { asFailure, EngineFailure } from "./protocol.js";
import { spawnWorker, takeEarlyWorker } from "./spawn.js";
import { createWatchdog } from "./watchdog.js";

/**
 * @typedef {object} Engine
 * @property {(request: string) => Promise<string>} call
 * @property {() => number} heapBytes Python's heap as of its last reply. It never shrinks.
 * @property {() => void} stop Rejects pending calls, without `onDeath`.
 *
 * @typedef {{hasFailed: boolean, workerUrl?: string}} LaunchHistory Kept between launches.
 *
 * @typedef {object} EngineHandlers
 * @property {(fraction: number, stage: "download" | "start") => void} onProgress
 *   The fraction covers both stages and only rises.
 * @property {(event: string) => void} onEvent A result of the engine's background work.
 * @property {(detail: string) => void} onDeath Called once, if the engine dies after it started.
 */

/** Returns a function that starts an engine. It may be called again, to retry or to restart. */
export function createLauncher() {
  /** @type {LaunchHistory} */
  const launches = { hasFailed: false };
  return (/** @type {EngineHandlers} */ handlers) => launchEngine(handlers, launches);
}

/** Returns the worker's URL. In lucas.html, it is a blob of Pyodide's script and the worker's. */
async function locateWorker() {
  if (!files.singleFile) return files.worker.url;
  const unpacked = [files.glue, files.worker].map(async (file) => (await fetchPart(file)).text());
  return URL.createObjectURL(new Blob(await Promise.all(unpacked), { type: "text/javascript" }));
}

/**
 * Rejects with an `EngineFailure`.
 * @param {EngineHandlers} handlers
 * @param {LaunchHistory} launches
 * @returns {Promise<Engine>}
 */
function launchEngine({ onProgress, onEvent, onDeath }, launches) {
  return new Promise((resolve, reject) => {
    /** @type {{resolve: (reply: string) => void, reject: (error: Error) => void}[]} */
    const pending = [];
    const lifetime = new AbortController();
    const { signal } = lifetime;
    /** @type {Worker | undefined} */
    let worker;
    let running = false;
    let heapBytes = 0;

    const watchdog = createWatchdog({
      signal,
      onTick: () => running && send({ type: "ping" }),
      onSilence: (seconds) => fail(new EngineFailure("stalled", `no answer for ${seconds} s`)),
    });

    /** @param {import("./protocol.js").ToWorker} message */
    function send(message) {
      worker?.postMessage(message);
    }

    /** @param {Error} reason */
    function end(reason) {
      lifetime.abort(reason);
      worker?.terminate();
      for (const waiting of pending.splice(0)) waiting.reject(reason);
    }

    /** @param {EngineFailure} failure */
    function fail(failure) {
      if (signal.aborted) return;
      end(failure);
      if (running) return onDeath(failure.message);
      launches.hasFailed = true;
      reject(failure);
    }

    /** @type {Engine["call"]} */
    function call(request) {
      if (signal.aborted) return Promise.reject(signal.reason);
      send({ type: "call", request });
      watchdog.setActive(true);
      return new Promise((resolve, reject) => pending.push({ resolve, reject }));
    }

    /**
     * Detects that the worker has closed, which fires no event but releases its lock.
     * @param {string} lockName
     */
    function watchLock(lockName) {
      navigator.locks
        .request(lockName, { signal }, () => fail(new EngineFailure("engine", "the worker closed")))
        .catch(() => {}); // Aborted, because the engine ended in another way.
    }

    /** @param {MessageEvent<import("./protocol.js").FromWorker>} event */
    function receive({ data: message }) {
      watchdog.reset();
      switch (message.type) {
        case "progress":
          return onProgress(message.fraction, message.stage);
        case "ready":
          running = true;
          if (message.lockName) watchLock(message.lockName);
          onProgress(1, "start");
          return resolve({
            call,
            heapBytes: () => heapBytes,
            stop: () => end(new Error("the engine was stopped")),
          });
        case "reply":
          heapBytes = message.heapBytes;
          return pending.shift()?.resolve(message.text);
        case "pong":
          return watchdog.setActive(message.isBusy || pending.length > 0);
        case "event":
          return onEvent(message.text);
        case "failed":
          return fail(new EngineFailure(message.code, message.detail));
      }
    }

    async function start() {
      launches.workerUrl ??= await locateWorker();
      const url = launches.workerUrl;
      worker = takeEarlyWorker() ?? spawnWorker(url, launches.hasFailed);
      /** @param {ErrorEvent} event An event with no message means that the script did not load. */
      const onError = ({ message }) =>
        fail(new EngineFailure(message ? "engine" : "download", message || `${url}: not loaded`));
      worker.addEventListener("message", receive, { signal });
      worker.addEventListener("error", onError, { signal });
      send({ type: "start" });
    }

    watchdog.setActive(true);
    start().catch((error) => fail(asFailure("download", error)));
  });
}
