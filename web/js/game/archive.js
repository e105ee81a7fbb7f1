/** Stores what the engine sends back, and collects games from other tabs into the records. */

import { createGameDatabase } from "../storage/game-database.js";
import { asideKeys, read, remove, setAside } from "../storage/local.js";
import { createSlots, parseSlot } from "../storage/slots.js";
import { isoDate } from "../text/format.js";
import { isOwn } from "./state.js";

/** Other tabs may still be open on the newest slots, and look for them on a reload. */
const SLOTS_KEPT = 6;

/**
 * @param {object} needs
 * @param {import("./state.js").State} needs.state
 * @param {{pending(): number}} needs.clock
 * @param {ReturnType<typeof import("../engine/queue.js").createQueue>["send"]} needs.send
 * @param {() => void} needs.onFailure
 */
export function createArchive({ state, clock, send, onFailure }) {
  const slots = createSlots(onFailure);
  const database = createGameDatabase(onFailure);

  /** @param {import("./state.js").AnyReply} reply */
  function keep({ view, unreadable, records }) {
    if (unreadable) slots.setLoadedAside();
    storeSlot(isOwn(view) ? view : state.own);
    if (records.length > 0) database.keep(records);
  }

  /** @param {import("../engine/protocol.js").View | null} view */
  function storeSlot(view) {
    if (state.save) slots.store({ save: state.save, ticks: clock.pending(), view });
  }

  /** Every game that this browser has, with those still on a table brought up to date. */
  async function allGames() {
    await fileAway([...slots.otherKeys(), ...asideKeys()]);
    const games = await database.all();
    return { games, saves: [...games.values()].map((record) => String(record.save)) };
  }

  /** The records, as the engine adds them up. */
  async function summarise() {
    const { games, saves } = await allGames();
    const { variants, unreadableCount = 0 } = await send("records", {
      saves,
      today: isoDate(new Date()),
    });
    const saveOf = (/** @type {string} */ id) => games.get(id)?.save ?? "";
    return variants ? { variants, unreadableCount, saves, saveOf } : null;
  }

  /** Moves the games of earlier visits into the records, so that slots do not pile up. */
  async function clearOldSlots() {
    const old = slots.otherKeys().slice(0, -SLOTS_KEPT);
    if (old.length === 0) return;
    const before = old.map(read);
    const filed = await fileAway(old);
    old.forEach((key, index) => {
      if (!filed || read(key) !== before[index]) return;
      if (filed[index]) remove(key);
      else setAside(key);
    });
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
    const { readable, records } = await send("gather", { saves });
    return readable && (await database.keep(records)).stored ? readable : null;
  }

  return {
    slots,
    database,
    keep,
    allGames,
    summarise,
    clearOldSlots,
    storeTable: () => storeSlot(state.own),
  };
}
