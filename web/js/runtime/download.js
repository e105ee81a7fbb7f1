// Fetches the engine's parts, counting their bytes.
import { asFailure, EngineFailure } from "./protocol.js";

/** @typedef {import("./protocol.js").PartFile} PartFile */

// python.js gives Pyodide a `fetch` of its own before the last download has begun.
const fetchFile = fetch.bind(self);

/**
 * @param {PartFile} file
 * @param {RequestInit} [options]
 */
export async function open(file, options) {
  const name = file.url.startsWith("data:") ? "lucas.html" : file.url;
  const response = await fetchFile(file.url, options).catch((error) => {
    throw new EngineFailure("download", `${name}: ${error.message}`);
  });
  if (!response.ok) throw new EngineFailure("download", `${name}: HTTP ${response.status}`);
  if (!file.url.startsWith("data:application/gzip")) return response;
  return new Response(response.body?.pipeThrough(new DecompressionStream("gzip")));
}

/**
 * Reads a response to its end. Content-Length is no guide, since hosts compress.
 * @param {Response} response
 * @param {PartFile} file
 * @param {(bytes: number) => void} onBytes
 */
async function count(response, file, onBytes) {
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
 * @param {import("./protocol.js").Preparation} preparation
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
    const response = await open(file, { cache: source === "fresh" ? "reload" : "default" });
    // Counting copies every byte, for a bar that nobody would have time to see.
    if (source === "stored") return read(response);
    const counted = count(response.clone(), file, (bytes) => {
      received += bytes;
      onProgress(Math.min(1, received / total));
    });
    const result = read(response);
    // A cut connection also fails `read`; the count names the true cause, so it goes first.
    result.catch(() => {});
    await counted.catch((error) => {
      throw asFailure("download", error);
    });
    return result;
  }

  const interpreter = download(files.interpreter, compile);
  // Python boots without the wheel, so it comes meanwhile, when the line would be idle.
  const wheelIsDue = source === "stored" ? Promise.resolve() : interpreter;
  return {
    interpreter,
    library: download(files.library, (response) => response.arrayBuffer()),
    wheel: wheelIsDue.then(() => download(files.wheel, (response) => response.arrayBuffer())),
  };
}
