/** Export and import: everything that this browser holds, in one file. */

import { html } from "../dom.js";
import { send } from "../game/engine.js";
import { runJob } from "../game/jobs.js";
import { gatherRecords } from "../game/keeping.js";
import { state } from "../game/state.js";
import { asideKeys, keepAside, read } from "../storage/local.js";
import { keepRecords } from "../storage/records.js";
import { mergeSettings, storedSettings } from "../storage/settings.js";
import { text } from "../text/en.js";
import { isoDate } from "../text/format.js";
import { changeGame } from "./actions.js";

/**
 * @typedef {object} Imported
 * @property {import("../types.js").Refusal} [error]
 * @property {import("../types.js").GameRecord[]} records
 * @property {Record<string, unknown>} settings
 * @property {string | null} current
 * @property {string[]} aside
 * @property {number} share How much of the file has been checked, while that goes on.
 */

/** A larger file is refused before it is read, since reading it could exhaust a phone. */
const LARGEST_FILE = 50_000_000;

export async function exportEverything() {
  const saves = [...(await gatherRecords()).values()].map((record) => String(record.save));
  const aside = asideKeys().map(read);
  /** @type {import("../types.js").Reply & {text: string}} */
  const reply = await send({ do: "export", saves, aside, settings: storedSettings() });
  if (reply.error) return;
  const href = URL.createObjectURL(new Blob([reply.text], { type: "application/json" }));
  html("a", { href, download: `lucas-${isoDate(new Date())}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Nothing is changed until the engine has checked the whole file.
 * @param {File} file
 * @param {(share: number) => void} onProgress
 * @returns {Promise<string>} What happened, in words.
 */
export async function importFile(file, onProgress) {
  const words = text.records;
  if (file.size > LARGEST_FILE) return words.importFailed(words.tooLarge(LARGEST_FILE));
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return words.importFailed(words.unreadableFile);
  const request = { do: "import", text: decode(new Uint8Array(bytes)) };
  /** @type {Imported | null} */
  const imported = await runJob(request, (progress) => onProgress(progress.share));
  if (!imported) return words.importStopped;
  if (imported.error) return words.importFailed(text.refusal(imported.error));
  const { changed } = await keepRecords(imported.records);
  mergeSettings(imported.settings);
  imported.aside.forEach(keepAside);
  if (imported.current && changed > 0 && state.own?.length === 0) {
    await changeGame({ do: "resume", save: imported.current });
  }
  return words.imported(changed, imported.records.length);
}

/**
 * Windows editors may save a file again as UTF-16, with or without a byte-order mark.
 * @param {Uint8Array} bytes
 */
function decode(bytes) {
  const [first, second] = bytes;
  const isBig = first === 0xfe || first === 0;
  const isLittle = first === 0xff || second === 0;
  return new TextDecoder(isBig ? "utf-16be" : isLittle ? "utf-16le" : "utf-8").decode(bytes);
}
