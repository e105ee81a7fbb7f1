/** Making the export file, a batch of games at a time. */

import { isoDate } from "../../text/format.js";
import { sentences, t } from "../../text/translate.js";

/**
 * Returns the file, the words for it, and the save of the game on the table when it was made.
 * @param {import("../../game/page.js").Page} page
 * @param {string | undefined} progress
 */
export async function exportFile({ engine, settingsStore }, progress) {
  const { rowIds = [] } = await engine.send("listUnreadable");
  const frame = await engine.send("export", { rowIds, settings: settingsStore.stored(), progress });
  if (!frame.start || !frame.batches || !frame.end) return null;
  let { gameCount = 0, isWhole } = frame;
  const parts = [];
  for (const batch of frame.batches) {
    const part = await engine.send("exportGames", { games: batch });
    if (part.text === undefined) return null;
    parts.push(new Blob([part.text]));
    gameCount += part.gameCount ?? 0;
    isWhole &&= part.isWhole;
  }
  const name = `lucas-${isoDate(new Date())}.json`;
  return {
    file: new File([frame.start, ...parts, frame.end], name, { type: "application/json" }),
    outcome: sentences(
      t("transfer.exported", { games: gameCount }),
      !isWhole && t("records.partial"),
    ),
    save: frame.save,
  };
}
