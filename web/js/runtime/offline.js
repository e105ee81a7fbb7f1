// The page's side of working offline: the service worker, its updates, and persistent storage.
import { files } from "./files.js";

export const isSingleFile = files.singleFile;

/** A browser inside another iOS app has none, so it can never play offline. */
export function hasServiceWorkers() {
  try {
    return Boolean(navigator.serviceWorker);
  } catch {
    return false; // Reading the property throws in a sandboxed frame.
  }
}

/** Returns whether the page was opened from an icon on an iOS Home Screen. */
export function isHomeScreenApp() {
  return Boolean(Reflect.get(navigator, "standalone"));
}

/**
 * Has a service worker fetch any file that its cache lacks. Resolves to whether it succeeded.
 * @param {ServiceWorker} worker
 * @returns {Promise<boolean>}
 */
function refillCache(worker) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (event) => resolve(event.data);
    worker.postMessage("restock", [port2]);
  });
}

/** @param {ServiceWorkerRegistration} registration */
function applyUpdate({ waiting }) {
  // Another tab may have applied it already.
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => location.reload(), { once: true });
  waiting.postMessage("activate");
}

/**
 * Registers the service worker, and watches for updates.
 * Does nothing where service workers are missing or forbidden: the game then needs the network.
 * @param {object} handlers
 * @param {() => void} handlers.onReady Called once, when the site will work offline.
 * @param {(apply: () => void) => void} handlers.onUpdate A new version waits; `apply` loads it.
 */
export function enableOffline({ onReady, onUpdate }) {
  if (isSingleFile) return;
  let ready = false;
  /** @type {WeakSet<ServiceWorker>} */
  const offered = new WeakSet();

  /** @param {ServiceWorkerRegistration} registration */
  async function reportState(registration) {
    const { installing, waiting, active } = registration;
    if (installing) installing.onstatechange = () => reportState(registration);
    if (!active) return;
    if (waiting && !offered.has(waiting)) {
      offered.add(waiting);
      onUpdate(() => applyUpdate(registration));
    }
    if (ready || active.state !== "activated") return;
    if ((await refillCache(active)) && !ready) {
      ready = true;
      onReady();
    }
  }

  async function checkForUpdate() {
    if (document.hidden && ready) return;
    const registration = await navigator.serviceWorker.register("sw.js");
    registration.onupdatefound = () => reportState(registration);
    if (registration.active) registration.active.onstatechange = () => reportState(registration);
    reportState(registration);
    if (registration.active && navigator.onLine) await registration.update();
  }

  // An installed app may stay open for weeks, and a first attempt may have been interrupted.
  const checkIgnoringErrors = () => checkForUpdate().catch(() => {});
  document.addEventListener("visibilitychange", checkIgnoringErrors);
  window.addEventListener("online", checkIgnoringErrors);
  checkIgnoringErrors();
}

/** Asks the browser not to clear our storage when space runs short. Firefox asks the player. */
export async function askToPersist() {
  try {
    return (await navigator.storage.persisted()) || (await navigator.storage.persist());
  } catch {
    return false;
  }
}

/**
 * Safari clears a site's storage after seven days away, unless it is on the Home Screen or in the
 * Dock. On a Mac it also spares storage that it has made persistent.
 * @returns {Promise<"homeScreen" | "dock" | null>} The advice that this browser needs.
 */
export async function storageAdvice() {
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  const { userAgent, maxTouchPoints } = navigator;
  const isIPad = userAgent.includes("Macintosh") && maxTouchPoints > 1;
  const isInstalled = isHomeScreenApp() || matchMedia("(display-mode: standalone)").matches;
  // A browser inside another app has no Add to Home Screen.
  if (isInstalled || isSingleFile || !hasServiceWorkers()) return null;
  if (isIPad || /iPhone|iPad|iPod/.test(userAgent)) return "homeScreen";
  return /Macintosh.*Version\/.*Safari/.test(userAgent) && !(await askToPersist()) ? "dock" : null;
}
