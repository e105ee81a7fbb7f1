/** Requests whose answers take thought. The engine works on one at a time, in the background. */

import { jobReported, replied, send } from "./engine.js";

/** @typedef {import("../types.js").Request} Request */
/** @typedef {{request: Request, onProgress(event: any): void, resolve(result: any): void}} Job */

/** Jobs whose request has not been answered yet. @type {Map<Request, Job>} */
const asked = new Map();
/** @type {Job | null} */
let running = null;

replied.on((reply, request) => {
  const next = asked.get(request);
  asked.delete(request);
  if (running && (next || reply.job !== running.request.do)) finish(null);
  if (next && reply.job === request.do) running = next;
  else next?.resolve(null);
});

jobReported.on((event) => {
  if (event.job !== running?.request.do) return;
  if (event.done) finish(event);
  else running.onProgress(event);
});

/**
 * @template Result
 * @param {Request} request
 * @param {(progress: Result & {positions: number}) => void} [onProgress]
 * @returns {Promise<Result | null>} Null if it was cancelled, refused, or overtaken by a move.
 */
export function runJob(request, onProgress = () => {}) {
  return new Promise((resolve) => {
    asked.set(request, { request, onProgress, resolve });
    send(request).then((reply) => {
      if (reply.error) resolve(null);
    });
  });
}

export function cancelJob() {
  return send({ do: "cancel" });
}

/** @param {object | null} result */
function finish(result) {
  running?.resolve(result);
  running = null;
}
