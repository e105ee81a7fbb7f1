/** The records, as the engine adds them up. */

import { isoDate } from "../text/format.js";
import { send } from "./engine.js";
import { gatherRecords } from "./keeping.js";

/** @returns {Promise<(import("../types.js").Records & {saveOf(id: string): string}) | null>} */
export async function loadRecords() {
  const records = await gatherRecords();
  const saves = [...records.values()].map((record) => String(record.save));
  /** @type {import("../types.js").Reply & import("../types.js").Records} */
  const reply = await send({ do: "records", saves, today: isoDate(new Date()) });
  return reply.error ? null : { ...reply, saveOf: (id) => records.get(id)?.save ?? "" };
}
