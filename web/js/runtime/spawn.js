// Creates the engine's worker. early-worker.js may make the first, before the app has loaded.
import { files } from "./files.js";

// That script and the app are separate bundles, so the worker is handed over on `window`.
const EARLY_WORKER_KEY = "lucasEarlyWorker";

/** Returns whether the page was loaded from the offline cache. */
export function cameFromServiceWorker() {
  const visit = performance.getEntriesByType("navigation")[0];
  return visit instanceof PerformanceNavigationTiming && visit.workerStart > 0;
}

/**
 * Creates a worker, which boots Python at once but reports the outcome only after "start".
 * @param {string} url
 * @param {boolean} afterFailure If so, the HTTP cache is bypassed, since it may hold a bad file.
 */
export function spawnWorker(url, afterFailure) {
  const locate = (/** @type {import("./protocol.js").PartFile} */ file) => ({
    url: files.singleFile ? file.url : new URL(file.url, document.baseURI).href,
    size: file.size,
  });
  /** @type {import("./protocol.js").ToWorker} */
  const message = {
    type: "prepare",
    glueUrl: files.singleFile ? null : locate(files.glue).url,
    parts: {
      interpreter: locate(files.interpreter),
      library: locate(files.library),
      wheel: locate(files.wheel),
    },
    source: afterFailure ? "reload" : cameFromServiceWorker() ? "offline-cache" : "network",
    maxTouchPoints: navigator.maxTouchPoints,
  };
  // The browser may delay the message until the page has drawn the board, so it is also passed as
  // the worker's name. The data URLs in lucas.html are too long for that.
  const worker = new Worker(url, { name: files.singleFile ? "" : JSON.stringify(message) });
  worker.postMessage(message);
  return worker;
}

export function spawnEarlyWorker() {
  const worker = spawnWorker(files.worker.url, false);
  worker.onerror = () => takeEarlyWorker()?.terminate();
  Reflect.set(window, EARLY_WORKER_KEY, worker);
}

/** @returns {Worker | undefined} */
export function takeEarlyWorker() {
  const worker = Reflect.get(window, EARLY_WORKER_KEY);
  Reflect.deleteProperty(window, EARLY_WORKER_KEY);
  return worker;
}
