/** Stores what the engine sends back, and collects games from other tabs into the records. */

import { asideKeys, read, remove, setAside } from "../storage/local.js";
import { allRecords, keepRecords } from "../storage/records.js";
import { otherSlotKeys, parseSlot, setLoadedSlotAside, storeSlot } from "../storage/slots.js";
import { pendingTicks, runClock } from "./clock.js";
import { replied, send } from "./engine.js";
import { showView, state } from "./state.js";

/** Other tabs may still be open on the newest slots, and look for them on a reload. */
const SLOTS_KEPT = 6;

export function keepEveryReply() {
  replied.on((reply) => {
    const { view } = reply;
    if (reply.unreadable) setLoadedSlotAside();
    state.save = reply.save;
    storeGame(view.reviewing ? state.own : view);
    if (reply.records.length > 0) keepRecords(reply.records);
    runClock(view.inProgress && view.state === "playing" && !view.reviewing);
    showView(reply);
  });
  // A phone may kill a hidden page without another word, so the clock is stored on hiding.
  document.addEventListener("visibilitychange", () => storeGame(state.own));
  addEventListener("pagehide", () => storeGame(state.own));
}

/** Every game that this browser has, with those still on a table brought up to date. */
export async function gatherRecords() {
  await fileAway([...otherSlotKeys(), ...asideKeys()]);
  return allRecords();
}

/** Moves the games of earlier visits into the records, so that slots do not pile up. */
export async function clearOldSlots() {
  const old = otherSlotKeys().slice(0, -SLOTS_KEPT);
  if (old.length === 0) return;
  const before = old.map(read);
  const filed = await fileAway(old);
  old.forEach((key, index) => {
    if (!filed || read(key) !== before[index]) return;
    if (filed[index]) remove(key);
    else setAside(key);
  });
}

/** @param {import("../types.js").View | null} view */
function storeGame(view) {
  if (state.save) storeSlot({ save: state.save, ticks: pendingTicks(), view });
}

/**
 * @param {string[]} keys
 * @returns {Promise<boolean[] | null>} Which could be read, or null if they were not stored.
 */
async function fileAway(keys) {
  const saves = keys.map((key) => {
    const text = read(key) ?? "";
    const slot = parseSlot(text);
    return typeof slot === "string" ? text : slot.save;
  });
  /** @type {import("../types.js").Reply & {readable: boolean[]}} */
  const reply = await send({ do: "gather", saves });
  return !reply.error && (await keepRecords(reply.records)).stored ? reply.readable : null;
}
