// Boots Pyodide inside the worker, from parts that the page has already fetched.
import { asFailure } from "./protocol.js";

/**
 * @typedef {object} Api The Python module `lucas.api`.
 * @property {(request: string) => string} handle
 * @property {() => boolean} busy
 * @property {(seconds: number) => string} think
 */

const WHEEL_PATH = "/lucas.whl";

/**
 * @param {string | null} glueUrl
 * @param {number} maxTouchPoints
 */
export async function importPyodide(glueUrl, maxTouchPoints) {
  // Pyodide avoids a crash on iPads, which it knows by a property that workers lack.
  Object.defineProperty(navigator, "maxTouchPoints", { value: maxTouchPoints });
  try {
    if (glueUrl) importScripts(glueUrl);
  } catch (error) {
    throw asFailure("download", error);
  }
  return import("pyodide");
}

/**
 * Pyodide's loader takes only URLs, and hangs when instantiation fails. So this answers the two
 * calls that it makes, and returns a promise that rejects in place of the hang.
 * @param {import("./protocol.js").EngineParts} parts
 * @param {() => void} onInstance
 * @returns {Promise<never>}
 */
function supplyParts({ interpreter, library }, onInstance) {
  self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? library : null);
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (_source, imports) => {
      try {
        const instance = await WebAssembly.instantiate(interpreter, imports);
        onInstance();
        return { module: interpreter, instance };
      } catch (error) {
        reject(asFailure("webassembly", error));
        throw error;
      }
    };
  });
}

/**
 * @param {Awaited<ReturnType<typeof importPyodide>>} loader
 * @param {import("./protocol.js").EngineParts} parts
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<Api>}
 */
export async function startPython({ loadPyodide }, parts, onProgress) {
  const refusal = supplyParts(parts, () => onProgress(0.2));
  const loading = loadPyodide({
    indexURL: "https://pyodide.invalid/",
    lockFileContents: PYODIDE_LOCK,
  });
  const pyodide = await Promise.race([loading, refusal]);
  onProgress(0.8);
  pyodide.FS.writeFile(WHEEL_PATH, new Uint8Array(parts.wheel));
  pyodide.pyimport("sys").path.insert(0, WHEEL_PATH);
  const { handle, busy, think } = pyodide.pyimport("lucas.api");
  // The build's library starts with the collector off. What is loaded now stays for good.
  const collector = pyodide.pyimport("gc");
  collector.freeze();
  collector.enable();
  return { handle, busy, think };
}
