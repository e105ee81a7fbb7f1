// Boots Pyodide inside the worker, while its parts are still arriving.
import { downloadParts } from "./download.js";
import { asFailure } from "./protocol.js";

/**
 * @typedef {object} Api The Python module `lucas.api`.
 * @property {(request: string) => string} handle
 * @property {() => boolean} busy
 * @property {(seconds: number) => string} think
 * @property {() => number} heapBytes
 */

const WHEEL_PATH = "/lucas.whl";
const DOWNLOAD_SHARE = 0.8;

/**
 * @param {string | null} glueUrl
 * @param {number} maxTouchPoints
 */
async function importPyodide(glueUrl, maxTouchPoints) {
  // Pyodide avoids a crash on iPads, which it knows by a property that workers lack.
  Object.defineProperty(navigator, "maxTouchPoints", { value: maxTouchPoints });
  try {
    // Chromium keeps only an imported module compiled. Firefox's workers lack them before 114.
    if (glueUrl) await import(glueUrl).catch(() => importScripts(glueUrl));
  } catch (error) {
    throw asFailure("download", error);
  }
  return import("pyodide");
}

/**
 * Pyodide's loader takes only URLs, and hangs when instantiation fails. So this answers the two
 * calls that it makes, and returns a promise that rejects in place of the hang.
 * @param {ReturnType<typeof downloadParts>} parts
 * @returns {Promise<never>}
 */
function supplyParts({ interpreter, library }) {
  self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? await library : null);
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (_source, imports) => {
      try {
        const module = await interpreter;
        const instance = await WebAssembly.instantiate(module, imports);
        return { module, instance };
      } catch (error) {
        reject(asFailure("webassembly", error));
        throw error;
      }
    };
  });
}

/**
 * @param {import("./protocol.js").Preparation} preparation
 * @param {(fraction: number, stage: "download" | "start") => void} onProgress
 * @returns {Promise<Api>}
 */
export async function startPython(preparation, onProgress) {
  const parts = downloadParts(preparation, (share) =>
    onProgress(DOWNLOAD_SHARE * share, "download"),
  );
  const arrived = Promise.all(Object.values(parts)).then(() => onProgress(DOWNLOAD_SHARE, "start"));
  const refusal = supplyParts(parts);
  const loading = importPyodide(preparation.glueUrl, preparation.maxTouchPoints).then(
    ({ loadPyodide }) =>
      loadPyodide({ indexURL: "https://pyodide.invalid/", lockFileContents: PYODIDE_LOCK }),
  );
  const [, pyodide] = await Promise.all([arrived, Promise.race([loading, refusal])]);
  onProgress(0.95, "start");
  pyodide.FS.writeFile(WHEEL_PATH, new Uint8Array(await parts.wheel));
  pyodide.pyimport("sys").path.insert(0, WHEEL_PATH);
  const { handle, busy, think } = pyodide.pyimport("lucas.api");
  // The build's library starts with the collector off. What is loaded now stays for good.
  const collector = pyodide.pyimport("gc");
  collector.freeze();
  collector.enable();
  const heapBytes = () => Reflect.get(pyodide, "_module").HEAP8.length;
  return { handle, busy, think, heapBytes };
}
