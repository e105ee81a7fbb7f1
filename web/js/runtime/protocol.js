/**
 * The messages between the page and the engine's worker.
 *
 * @typedef {"download" | "webassembly" | "engine" | "stalled"} FailureCode
 *
 * @typedef {{url: string, size: number}} PartFile
 *
 * @typedef {object} BootOptions
 * @property {string | null} glueUrl Null when Pyodide's JavaScript is in the worker's own script.
 * @property {Record<"interpreter" | "library" | "wheel", PartFile>} parts
 * @property {"offline-cache" | "network" | "reload"} source Where the parts come from. "reload" is
 *   the network, bypassing the HTTP cache.
 * @property {number} maxTouchPoints
 *
 * @typedef {({type: "prepare"} & BootOptions)
 *   | {type: "start"}
 *   | {type: "call", request: string}
 *   | {type: "ping"}} ToWorker
 *
 * @typedef {{type: "progress", fraction: number, stage: "download" | "start"}
 *   | {type: "ready", lockName: string | null}
 *   | {type: "reply", text: string, heapBytes: number}
 *   | {type: "event", text: string}
 *   | {type: "pong", isBusy: boolean}
 *   | {type: "failed", code: FailureCode, detail: string}} FromWorker
 */

export class EngineFailure extends Error {
  /**
   * @param {FailureCode} code
   * @param {string} detail
   */
  constructor(code, detail) {
    super(detail);
    this.code = code;
  }
}

/**
 * Gives an error a failure code, unless it has one.
 * @param {FailureCode} code
 * @param {unknown} error
 */
export function asFailure(code, error) {
  if (error instanceof EngineFailure) return error;
  return new EngineFailure(code, error instanceof Error ? error.message : String(error));
}
