// The engine's worker: answers calls in order, and runs slices of background jobs between them.
import { asFailure } from "./protocol.js";
import { startPython } from "./python.js";

const SLICE_SECONDS = 0.008;

/** @param {import("./protocol.js").FromWorker} message */
function send(message) {
  self.postMessage(message);
}

/**
 * Reports a failure and closes the worker: Python's state is unknown after an uncaught error.
 * @param {unknown} error
 */
function die(error) {
  const { code, message } = asFailure("engine", error);
  send({ type: "failed", code, detail: message });
  self.close();
}

/**
 * Holds a lock while the worker lives, so that the page can detect its end. Null without Web Locks.
 * @returns {Promise<string | null>}
 */
function holdLock() {
  return new Promise((resolve) => {
    if (!navigator.locks) return resolve(null);
    const name = `lucas-engine-${crypto.randomUUID()}`;
    const holdForever = () => new Promise(() => resolve(name));
    navigator.locks.request(name, holdForever).catch(() => resolve(null));
  });
}

function serve() {
  /** @type {Promise<import("./python.js").Api>} */
  let starting;
  /** @type {import("./python.js").Api} */
  let api;

  // Slices are scheduled by message, since a timer would idle for about a third of the time.
  const slices = new MessageChannel();
  let isSliceScheduled = false;

  function scheduleSlice() {
    if (isSliceScheduled || !api.busy()) return;
    isSliceScheduled = true;
    slices.port2.postMessage(null);
  }

  async function runSlice() {
    isSliceScheduled = false;
    if (!api.busy()) return;
    const text = api.runSlice(SLICE_SECONDS);
    if (text) send({ type: "event", text });
    scheduleSlice();
  }

  /** @param {import("./protocol.js").ToWorker} message */
  async function receive(message) {
    switch (message.type) {
      case "prepare":
        starting ??= startPython(message, (fraction, stage) =>
          send({ type: "progress", fraction, stage }),
        );
        // The page may not be listening yet, so a failure waits for "start".
        return starting.catch(() => {});
      case "start": {
        const lock = holdLock();
        api = await starting;
        return send({ type: "ready", lockName: await lock });
      }
      case "call":
        send({ type: "reply", text: api.handle(message.request), heapBytes: api.heapBytes() });
        return scheduleSlice();
      case "ping":
        return send({ type: "pong", isBusy: api.busy() });
    }
  }

  slices.port1.onmessage = () => runSlice().catch(die);
  self.onmessage = (event) => receive(event.data).catch(die);
  self.onmessageerror = () => die("a message from the page could not be read");
  // Until Python is up, `starting` reports the root cause, and other rejections follow from it.
  self.onunhandledrejection = (event) => (api ? die(event.reason) : event.preventDefault());
  if (self.name) receive(JSON.parse(self.name)).catch(die);
}

serve();
