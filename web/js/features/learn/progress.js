/** The stored progress in puzzles and lessons. The engine reads and merges it; this only keeps it. */

import { read, setAside, watch, write } from "../../storage/local.js";
import { refusal } from "../../text/engine-words.js";
import { phrase } from "../../text/translate.js";
import { showNotice } from "../../widgets/notices.js";

/** @import { Achievements } from "../../engine/protocol.js" */

const KEY = "progress";

/**
 * @param {import("../../game/page.js").Page} page
 * @param {() => void} onChange
 */
export function createProgress({ engine, reportSaveFailure }, onChange) {
  /** @type {Achievements | null} */
  let latest = null;
  let hasWarned = false;

  const stored = () => read(KEY) ?? undefined;

  /**
   * Brings the engine and the storage up to date with each other.
   * @returns {Promise<Achievements | null>}
   */
  async function sync() {
    const sent = stored();
    const reply = await engine.send("progress", { progress: sent });
    if (reply.progress === undefined) return latest;
    // Another tab has written meanwhile, and what it added must not be written over.
    if (stored() !== sent) return sync();
    latest = /** @type {Achievements} */ (reply);
    keep(latest, sent);
    onChange();
    return latest;
  }

  /**
   * What a later release wrote stays where that release will look for it.
   * @param {Achievements} merged
   * @param {string | undefined} before
   */
  function keep({ progress, unreadableProgress: fault }, before) {
    if (fault && !hasWarned) {
      showNotice("progress", phrase("puzzles.unreadable", { cause: refusal(fault) }));
      hasWarned = true;
    }
    if (progress === before || fault?.code === "newer_version") return;
    if ((fault && !setAside(KEY)) || !write(KEY, progress)) reportSaveFailure();
  }

  /** A player who has stored nothing is spared the loading of the puzzles' code. */
  const refresh = () => (latest || stored() ? sync() : null);

  watch(KEY, () => latest && sync());
  return { sync, refresh, stored, latest: () => latest };
}
