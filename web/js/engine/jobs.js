/** Requests that start background work in the engine, whose result comes later as an event. */

/** @import { JobEvent, Progress, Reply, Requests, Results, Update } from "./protocol.js" */
/** @import { createQueue } from "./queue.js" */

/**
 * @typedef {keyof Results} JobCommand
 * @typedef {{onProgress?(progress: any): void, resolve(result: any): void}} Listener
 */

/** @param {ReturnType<typeof createQueue>["send"]} send */
export function createJobs(send) {
  /** By the name of the job. @type {Map<string, Listener>} */
  const listeners = new Map();

  /**
   * Sends a request, and waits for the result of the job that it starts.
   * @template {JobCommand} Command
   * @param {Command} command
   * @param {Requests[Command]} fields
   * @param {object} [options]
   * @param {(reply: Reply) => void} [options.onReply] The engine has taken the job, or refused it.
   * @param {(progress: Progress[Command]) => void} [options.onProgress]
   * @param {() => boolean} [options.isWanted] As for `send`.
   * @returns {Promise<Results[Command] | null>} Null if it was refused, cancelled or replaced.
   */
  async function runJob(command, fields, { onReply, onProgress, isWanted } = {}) {
    const reply = await send(/** @type {JobCommand} */ (command), fields, isWanted);
    onReply?.(reply);
    const name = reply.started;
    if (!name) return null;
    finish(name, null);
    return new Promise((resolve) => listeners.set(name, { onProgress, resolve }));
  }

  /**
   * @param {string} name
   * @param {object | null} result
   */
  function finish(name, result) {
    listeners.get(name)?.resolve(result);
    listeners.delete(name);
  }

  /** @param {Update & Partial<JobEvent>} update Any reply or event. */
  function handleUpdate({ job = "", progress, result, jobs }) {
    if (progress) listeners.get(job)?.onProgress?.(progress);
    if (result) finish(job, result);
    for (const name of listeners.keys()) if (!jobs.includes(name)) finish(name, null);
  }

  return { runJob, handleUpdate, isAwaitingJob: () => listeners.size > 0 };
}
