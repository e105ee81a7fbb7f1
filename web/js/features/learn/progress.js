/** Stores the progress in puzzles and lessons. Only the engine parses and merges it. */

import { quarantineKey, read, watch, write } from "../../storage/local.js";
import { refusalText } from "../../text/engine-text.js";
import { phrase } from "../../text/translate.js";
import { showNotice } from "../../widgets/notices.js";

/** @import { ProgressSummary } from "../../engine/protocol.js" */

const KEY = "progress";

/**
 * Creates the store of progress, which also follows changes made by other tabs.
 * @param {import("../../game/page.js").Page} page
 * @param {() => void} onChange
 */
export function createProgress({ engine, reportSaveFailure }, onChange) {
  /** @type {ProgressSummary | null} */
  let latest = null;
  let hasWarned = false;

  const stored = () => read(KEY) ?? undefined;

  /**
   * Sends the stored progress to the engine, and stores the merged result.
   * @returns {Promise<ProgressSummary | null>}
   */
  async function sync() {
    const sent = stored();
    const reply = await engine.send("progress", { progress: sent });
    if (reply.progress === undefined) return latest;
    // Another tab has written in the meantime, and its changes must not be overwritten.
    if (stored() !== sent) return sync();
    latest = /** @type {ProgressSummary} */ (reply);
    store(latest, sent);
    onChange();
    return latest;
  }

  /**
   * Writes the merged progress. Unreadable progress is quarantined first, and progress written by a
   * newer release is left untouched.
   * @param {ProgressSummary} merged
   * @param {string | undefined} before
   */
  function store({ progress, unreadableProgress: error }, before) {
    if (error && !hasWarned) {
      showNotice("progress", phrase("puzzles.unreadable", { cause: refusalText(error) }));
      hasWarned = true;
    }
    if (progress === before || error?.code === "newer_version") return;
    if ((error && !quarantineKey(KEY)) || !write(KEY, progress)) reportSaveFailure();
  }

  /** Syncs only if there is any progress, which spares other players loading the puzzle code. */
  const refresh = () => (latest || stored() ? sync() : null);

  watch(KEY, () => latest && sync());
  return { sync, refresh, stored, latest: () => latest };
}
