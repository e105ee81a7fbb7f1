/** Importing a file: sending it to the engine, having it checked, and merging its games. */

import { refusalText } from "../../text/engine-text.js";
import { phrase, sentences, t } from "../../text/translate.js";

/** @import { Text } from "../../text/translate.js" */

/** A larger file is refused before it is read, since reading it could exhaust a phone. */
const MAX_MEGABYTES = 20;
/** The file goes to the engine in parts, so that no large copy of it is made on the way. */
const PART_BYTES = 250_000;
/** Checking takes about this share of the time. */
const CHECKING_SHARE = 0.7;

/**
 * Nothing is changed until the engine has checked the whole file.
 * @param {import("../../game/page.js").Page} page
 * @param {File} file
 * @param {{onProgress(share: number): void, syncProgress(): Promise<unknown>}} handlers
 * @returns {Promise<{outcome: Text, variant?: string | null}>} With a variant whose games changed.
 */
export async function importFile(page, file, { onProgress, syncProgress }) {
  const { engine, archive, settingsStore, actions } = page;
  const failed = (/** @type {Text} */ cause) => ({ outcome: phrase("transfer.failed", { cause }) });
  const interrupted = { outcome: t("transfer.stopped") };
  if (file.size > MAX_MEGABYTES * 1e6)
    return failed(t("transfer.tooLarge", { megabytes: MAX_MEGABYTES }));
  for (let offset = 0; offset === 0 || offset < file.size; offset += PART_BYTES) {
    const base64 = await readBase64(file.slice(offset, offset + PART_BYTES));
    if (base64 === null) return failed(t("transfer.unreadable"));
    if ((await engine.send("importPart", { offset, base64 })).error) return interrupted;
  }
  const checked = await engine.runJob(
    "import",
    {},
    { onProgress: ({ share }) => onProgress(CHECKING_SHARE * share) },
  );
  if (!checked) return interrupted;
  if (checked.error) return failed(refusalText(checked.error));

  let reply = await engine.send("merge", { games: [] });
  while (reply.next && !reply.imported) {
    onProgress(CHECKING_SHARE + (1 - CHECKING_SHARE) * (reply.share ?? 0));
    // The next batch is merged while this one is being written.
    [reply] = await Promise.all([engine.send("merge", { games: reply.next }), archive.flush()]);
  }
  if (!reply.imported) return interrupted;
  const { gameCount, changed, variant, settings, switched, hadProgress } = reply.imported;
  settingsStore.merge(settings);
  if (switched) actions.followVariant(reply.view);
  await syncProgress();
  const isStored = await archive.flush();
  archive.catchUp();
  const outcome = sentences(
    t("transfer.imported", { changed, games: gameCount }),
    hadProgress && t("transfer.progressMerged"),
    !isStored && t("safekeeping.cannotSave"),
  );
  return { outcome, variant };
}

/**
 * @param {Blob} file
 * @returns {Promise<string | null>}
 */
function readBase64(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(file);
  });
}
