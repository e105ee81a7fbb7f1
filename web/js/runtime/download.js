// Fetches and compiles the engine's parts on the page, while the worker loads its own scripts.
import { files } from "./files.js";
import { asFailure, EngineFailure } from "./protocol.js";

/** @typedef {import("./files.js").PartFile} PartFile */

/**
 * @param {PartFile} file
 * @param {RequestInit} [options]
 */
async function open(file, options) {
  const name = files.singleFile ? "lucas.html" : file.url;
  const response = await fetch(file.url, options).catch((error) => {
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
 * @param {RequestInit} options
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<import("./protocol.js").EngineParts>}
 */
export async function downloadParts(options, onProgress) {
  const total = files.interpreter.size + files.library.size + files.wheel.size;
  let received = 0;

  /**
   * @template T
   * @param {PartFile} file
   * @param {(response: Response) => Promise<T>} read
   */
  async function download(file, read) {
    const response = await open(file, options);
    const counted = count(response.clone(), file, (bytes) => {
      received += bytes;
      onProgress(Math.min(1, received / total));
    });
    const result = read(response);
    // A cut connection also fails `read`; the count names the true cause, so it goes first.
    result.catch(() => {});
    await counted;
    return result;
  }

  const [interpreter, library, wheel] = await Promise.all([
    download(files.interpreter, compile),
    download(files.library, (response) => response.arrayBuffer()),
    download(files.wheel, (response) => response.arrayBuffer()),
  ]);
  return { interpreter, library, wheel };
}

/** @type {string | undefined} */
let unpackedWorkerUrl;

/** The worker's script, and the script that it must import, if that is not part of it. */
export async function locateWorker() {
  if (!files.singleFile) {
    return { url: files.worker.url, glueUrl: new URL(files.glue.url, document.baseURI).href };
  }
  if (!unpackedWorkerUrl) {
    const unpack = async (/** @type {PartFile} */ file) => (await open(file)).text();
    const scripts = await Promise.all([files.glue, files.worker].map(unpack));
    unpackedWorkerUrl = URL.createObjectURL(new Blob(scripts, { type: "text/javascript" }));
  }
  return { url: unpackedWorkerUrl, glueUrl: null };
}
