/** Past games, in IndexedDB under their ids. The engine reads them; here they are only strings. */

import { openDB } from "idb";

/** @import { GameRecord } from "../engine/protocol.js" */
/** @typedef {import("idb").IDBPDatabase<{games: {key: string, value: GameRecord}}>} Database */

const DATABASE = "lucas";
const STORE = "games";

/** @param {() => void} onFailure */
export function createGameDatabase(onFailure) {
  /** Records that the browser would not store. They last as long as the page, and are exported. */
  const unsaved = /** @type {Map<string, GameRecord>} */ (new Map());
  /** @type {Set<string>} */
  const knownIds = new Set();
  /** @type {Promise<Database> | null} */
  let connection = null;

  /**
   * Keeps each record unless a copy of higher rank is there.
   * @param {GameRecord[]} records
   * @returns {Promise<{stored: boolean, changed: number}>}
   */
  async function keep(records) {
    const best = highestRanked([...unsaved.values(), ...records]);
    for (const id of best.keys()) knownIds.add(id);
    try {
      const changed = await use((database) => putHigher(database, [...best.values()]));
      for (const [id, record] of best) if (unsaved.get(id) === record) unsaved.delete(id);
      return { stored: true, changed };
    } catch {
      for (const [id, record] of highestRanked([...unsaved.values(), ...records])) {
        unsaved.set(id, record);
      }
      onFailure();
      return { stored: false, changed: records.length };
    }
  }

  async function all() {
    const stored = await use((database) => database.getAll(STORE)).catch(() => []);
    return highestRanked([...stored, ...unsaved.values()]);
  }

  async function loadIds() {
    const ids = await use((database) => database.getAllKeys(STORE)).catch(() => []);
    for (const id of ids) knownIds.add(String(id));
  }

  /**
   * @template Result
   * @param {(database: Database) => Promise<Result>} work
   */
  async function use(work) {
    try {
      connection ??= openDB(DATABASE, 1, {
        upgrade: (database) => database.createObjectStore(STORE, { keyPath: "id" }),
        blocking: () => connection?.then((database) => database.close()),
      });
      return await work(await connection);
    } catch (error) {
      connection = null; // Safari drops the connections of a page that was in the background.
      throw error;
    }
  }

  return {
    keep,
    all,
    loadIds,
    /** The ids seen so far. They are kept at hand so that a new deal never waits for the disk. */
    ids: () => [...knownIds],
  };
}

/**
 * One transaction, so tabs cannot undo each other's work, and an import lands whole or not at all.
 * @param {Database} database
 * @param {GameRecord[]} records
 * @returns {Promise<number>} How many were put.
 */
async function putHigher(database, records) {
  const transaction = database.transaction(STORE, "readwrite");
  const { store, done } = transaction;
  async function put() {
    const held = await Promise.all(records.map(({ id }) => store.get(id)));
    const higher = records.filter(({ rank }, index) => rank > (held[index]?.rank ?? ""));
    await Promise.all(higher.map(async (record) => store.put(record)));
    return higher.length;
  }
  try {
    const [changed] = await Promise.all([put(), done]);
    return changed;
  } catch (error) {
    // A `put` that throws at once leaves the transaction going, with the others in it.
    if (!transaction.error) transaction.abort();
    throw error;
  }
}

/** @param {GameRecord[]} records */
function highestRanked(records) {
  /** @type {Map<string, GameRecord>} */
  const best = new Map();
  for (const record of records) {
    const rival = best.get(record.id);
    if (!rival || record.rank > rival.rank) best.set(record.id, record);
  }
  return best;
}
