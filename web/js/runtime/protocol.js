/**
 * The messages between the page and the engine's worker.
 *
 * @typedef {keyof typeof import("../text/startup.js").startup.failures} FailureCode
 *
 * @typedef {object} EngineParts
 * @property {WebAssembly.Module} interpreter
 * @property {ArrayBuffer} library Python's standard library, as a zip.
 * @property {ArrayBuffer} wheel
 *
 * @typedef {{type: "prepare", glueUrl: string | null, maxTouchPoints: number}
 *   | {type: "start", parts: EngineParts}
 *   | {type: "call", request: string}
 *   | {type: "ping"}} ToWorker
 *
 * @typedef {{type: "progress", fraction: number}
 *   | {type: "ready", lockName: string | null}
 *   | {type: "reply" | "event", text: string}
 *   | {type: "pong"}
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
