// Creates the engine's worker. The preflight script makes the first one, before the app has loaded.
import { files } from "./files.js";

// The preflight script and the app are separate bundles, so they meet on `window`.
const EARLY = "lucasEarlyWorker";

function cameFromServiceWorker() {
  const visit = performance.getEntriesByType("navigation")[0];
  return visit instanceof PerformanceNavigationTiming && visit.workerStart > 0;
}

/**
 * The worker starts on Python at once, but keeps the outcome until it is asked.
 * @param {string} url
 * @param {boolean} afterFailure Then the copy in the HTTP cache may be what is wrong.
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
    source: afterFailure ? "fresh" : cameFromServiceWorker() ? "stored" : "network",
    maxTouchPoints: navigator.maxTouchPoints,
  };
  // The message can wait until the page has drawn the board, so a copy goes ahead as the name.
  // The URLs in lucas.html hold whole files, and are too long for that.
  const worker = new Worker(url, { name: files.singleFile ? "" : JSON.stringify(message) });
  worker.postMessage(message);
  return worker;
}

export function spawnEarlyWorker() {
  const worker = spawnWorker(files.worker.url, false);
  worker.onerror = () => takeEarlyWorker()?.terminate();
  Reflect.set(window, EARLY, worker);
}

/** @returns {Worker | undefined} */
export function takeEarlyWorker() {
  const worker = Reflect.get(window, EARLY);
  Reflect.deleteProperty(window, EARLY);
  return worker;
}
