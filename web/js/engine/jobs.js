/** Requests whose answers take thought. The engine works on one at a time, in the background. */

/** @import { JobEvent, Progress, Reply, Requests, Results } from "./protocol.js" */
/** @import { createQueue } from "./queue.js" */

/** @typedef {keyof Results & keyof Progress & keyof Requests} JobName */

/** @param {ReturnType<typeof createQueue>["send"]} send */
export function createJobs(send) {
  /** @type {{name: string, onProgress?(event: any): void, resolve(result: any): void} | null} */
  let running = null;

  /**
   * @template {JobName} Name
   * @param {Name} name
   * @param {Requests[Name]} fields
   * @param {object} [how]
   * @param {(reply: Reply) => void} [how.onReply] The engine has taken the job, or refused it.
   * @param {(progress: Progress[Name]) => void} [how.onProgress]
   * @param {() => boolean} [how.isWanted] As for `send`.
   * @returns {Promise<Results[Name] | null>} Null if cancelled, refused, or overtaken by a move.
   */
  async function runJob(name, fields, { onReply, onProgress, isWanted } = {}) {
    const reply = await send(/** @type {JobName} */ (name), fields, isWanted);
    onReply?.(reply);
    if (reply.error || reply.job !== name) return null;
    finish(null);
    return new Promise((resolve) => {
      running = { name, onProgress, resolve };
    });
  }

  /** @param {object | null} result */
  function finish(result) {
    running?.resolve(result);
    running = null;
  }

  return {
    runJob,
    /** @param {Reply} reply */
    hearReply(reply) {
      if (reply.job !== running?.name) finish(null);
    },
    /** @param {JobEvent} event */
    hearEvent(event) {
      if (event.job !== running?.name) return;
      if (event.done) finish(event);
      else running.onProgress?.(event);
    },
  };
}
