/** Past games, in IndexedDB under their ids. The engine reads them; here they are only strings. */

import { saveFailed } from "./local.js";

/** @typedef {import("../types.js").GameRecord} GameRecord */

const DATABASE = "lucas";
const STORE = "games";

/** Records that the browser would not store. They last as long as the page, and are exported. */
const unsaved = /** @type {Map<string, GameRecord>} */ (new Map());
/** @type {Set<string>} */
const knownIds = new Set();
/** @type {Promise<IDBDatabase> | null} */
let connection = null;

/**
 * Keeps each record unless a copy of higher rank is there. It is one transaction, so tabs
 * cannot undo each other's work, and an import lands whole or not at all.
 * @param {GameRecord[]} records
 * @returns {Promise<{stored: boolean, changed: number}>}
 */
export async function keepRecords(records) {
  let changed = 0;
  const best = highestRanked([...unsaved.values(), ...records]);
  for (const id of best.keys()) knownIds.add(id);
  try {
    await transact("readwrite", (store) => {
      for (const record of best.values()) {
        const held = store.get(record.id);
        held.onsuccess = () => {
          if (held.result?.rank >= record.rank) return;
          changed += 1;
          try {
            store.put(record);
          } catch {
            store.transaction.abort();
          }
        };
      }
    });
    for (const [id, record] of best) if (unsaved.get(id) === record) unsaved.delete(id);
    return { stored: true, changed };
  } catch {
    for (const [id, record] of highestRanked([...unsaved.values(), ...records])) {
      unsaved.set(id, record);
    }
    saveFailed.emit();
    return { stored: false, changed: records.length };
  }
}

/** @returns {Promise<Map<string, GameRecord>>} */
export async function allRecords() {
  const request = await transact("readonly", (store) => store.getAll()).catch(() => null);
  return highestRanked([...(request?.result ?? []), ...unsaved.values()]);
}

/** The ids seen so far. They are kept at hand so that a new deal never waits for the disk. */
export function recordIds() {
  return [...knownIds];
}

export async function refreshRecordIds() {
  const request = await transact("readonly", (store) => store.getAllKeys()).catch(() => null);
  for (const id of request?.result ?? []) knownIds.add(String(id));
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

/**
 * @template Result
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => Result} work
 * @returns {Promise<Result>} Settles once the transaction has.
 */
async function transact(mode, work) {
  try {
    connection ??= connect();
    const transaction = (await connection).transaction(STORE, mode);
    const result = work(transaction.objectStore(STORE));
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(result);
      transaction.onabort = () => reject(transaction.error);
    });
  } catch (error) {
    connection = null; // Safari drops the connections of a page that was in the background.
    throw error;
  }
}

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "id" });
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });
}
