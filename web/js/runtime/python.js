// Boots Pyodide inside the worker, while its parts are still arriving.
import { downloadParts } from "./download.js";
import { asFailure } from "./protocol.js";

/**
 * @typedef {object} Api The Python module `lucas.api`.
 * @property {(request: string) => string} handle
 * @property {() => boolean} busy
 * @property {(seconds: number) => string} runSlice
 * @property {() => number} heapBytes
 */

const WHEEL_PATH = "/lucas.whl";
const DOWNLOAD_SHARE = 0.8;

/**
 * @param {string | null} glueUrl
 * @param {number} maxTouchPoints
 */
async function importPyodide(glueUrl, maxTouchPoints) {
  // Pyodide works around a crash on iPads, and detects them by this property, which workers lack.
  Object.defineProperty(navigator, "maxTouchPoints", { value: maxTouchPoints });
  try {
    // Chromium caches compiled code only for import(), which Firefox's workers lack before 114.
    if (glueUrl) await import(glueUrl).catch(() => importScripts(glueUrl));
  } catch (error) {
    throw asFailure("download", error);
  }
  return import("pyodide");
}

/**
 * Pyodide's loader takes only URLs, and hangs when instantiation fails. So this intercepts its
 * fetch and its instantiation, and returns a promise that rejects if instantiation fails.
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
 * @param {import("./protocol.js").BootOptions} options
 * @param {(fraction: number, stage: "download" | "start") => void} onProgress
 * @returns {Promise<Api>}
 */
export async function startPython(options, onProgress) {
  const parts = downloadParts(options, (share) => onProgress(DOWNLOAD_SHARE * share, "download"));
  const arrived = Promise.all(Object.values(parts)).then(() => onProgress(DOWNLOAD_SHARE, "start"));
  const instantiationFailure = supplyParts(parts);
  const loading = importPyodide(options.glueUrl, options.maxTouchPoints).then(({ loadPyodide }) =>
    loadPyodide({ indexURL: "https://pyodide.invalid/", lockFileContents: PYODIDE_LOCK }),
  );
  const [, pyodide] = await Promise.all([arrived, Promise.race([loading, instantiationFailure])]);
  onProgress(0.95, "start");
  pyodide.FS.writeFile(WHEEL_PATH, new Uint8Array(await parts.wheel));
  pyodide.pyimport("sys").path.insert(0, WHEEL_PATH);
  const {
    handle_as_bytes: handleAsBytes,
    busy,
    run_slice: runSlice,
  } = pyodide.pyimport("lucas.api");
  // The patched library boots with garbage collection off. Nothing loaded so far is garbage.
  const collector = pyodide.pyimport("gc");
  collector.freeze();
  collector.enable();
  const heapBytes = () => Reflect.get(pyodide, "_module").HEAP8.length;
  /** @param {string} request */
  function handle(request) {
    const bytes = pyodide.toPy(new TextEncoder().encode(request));
    const reply = handleAsBytes(bytes);
    bytes.destroy();
    const text = new TextDecoder().decode(reply.toJs());
    reply.destroy();
    return text;
  }
  return { handle, busy, runSlice, heapBytes };
}
