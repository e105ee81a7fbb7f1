// Downloads the engine's parts (interpreter, library and wheel), and reports progress.
import { asFailure, EngineFailure } from "./protocol.js";

/** @typedef {import("./protocol.js").PartFile} PartFile */

// Saved now, because python.js replaces the global `fetch` before the last download starts.
const fetchFile = fetch.bind(self);

/**
 * Fetches a part, and decompresses it if it is a gzipped data URL.
 * @param {PartFile} file
 * @param {RequestInit} [options]
 */
export async function fetchPart(file, options) {
  const name = file.url.startsWith("data:") ? "lucas.html" : file.url;
  const response = await fetchFile(file.url, options).catch((error) => {
    throw new EngineFailure("download", `${name}: ${error.message}`);
  });
  if (!response.ok) throw new EngineFailure("download", `${name}: HTTP ${response.status}`);
  if (!file.url.startsWith("data:application/gzip")) return response;
  return new Response(response.body?.pipeThrough(new DecompressionStream("gzip")));
}

/**
 * Reads a response to its end, and checks its size. Content-Length may be the compressed size.
 * @param {Response} response
 * @param {PartFile} file
 * @param {(bytes: number) => void} onBytes
 */
async function countBytes(response, file, onBytes) {
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  let received = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    received += chunk.value.length;
    onBytes(chunk.value.length);
  }
  if (received !== file.size) throw new Error(`${response.url}: ${received} of ${file.size} bytes`);
}

/** @param {Response} response */
function compile(response) {
  // The browser caches compiled code only for an untouched response, but some hosts mislabel it.
  const headers = { "Content-Type": "application/wasm" };
  const labelled = response.headers.get("Content-Type") === headers["Content-Type"];
  return WebAssembly.compileStreaming(
    labelled ? response : new Response(response.body, { headers }),
  ).catch((error) => {
    throw asFailure("webassembly", error);
  });
}

/**
 * Starts the downloads, and returns a promise for each part.
 * @param {import("./protocol.js").BootOptions} options
 * @param {(fraction: number) => void} onProgress
 */
export function downloadParts({ parts: files, source }, onProgress) {
  const total = files.interpreter.size + files.library.size + files.wheel.size;
  let received = 0;

  /**
   * @template T
   * @param {PartFile} file
   * @param {(response: Response) => Promise<T>} read
   */
  async function download(file, read) {
    const response = await fetchPart(file, { cache: source === "reload" ? "reload" : "default" });
    // Counting copies every byte, and the offline cache is too fast to need a progress bar.
    if (source === "offline-cache") return read(response);
    const counted = countBytes(response.clone(), file, (bytes) => {
      received += bytes;
      onProgress(Math.min(1, received / total));
    });
    const result = read(response);
    // A dropped connection also fails `read`. The count gives the true cause, so await it first.
    result.catch(() => {});
    await counted.catch((error) => {
      throw asFailure("download", error);
    });
    return result;
  }

  const interpreter = download(files.interpreter, compile);
  // Python boots without the wheel, so it downloads last, during the boot.
  const wheelMayStart = source === "offline-cache" ? Promise.resolve() : interpreter;
  return {
    interpreter,
    library: download(files.library, (response) => response.arrayBuffer()),
    wheel: wheelMayStart.then(() => download(files.wheel, (response) => response.arrayBuffer())),
  };
}
