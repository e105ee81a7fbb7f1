/** The rows of stored games, in IndexedDB. */

import { openDB } from "idb";

/** @import { Row } from "../engine/protocol.js" */
/** @typedef {import("idb").IDBPDatabase<{games: {key: string, value: Row}}>} Connection */
/** @typedef {ReturnType<typeof createDatabase>} Database */

const DATABASE = "lucas";
const STORE = "games";
/** Beyond this many rows, one request for all is faster than one for each. */
const MAX_SINGLE_READS = 300;
/** On iOS a request to open may never be answered. Once one has not been, nothing waits as long. */
const FIRST_TIMEOUT_MS = 3000;
const LATER_TIMEOUT_MS = 250;

export function createDatabase() {
  /** @type {Connection | null} */
  let connection = null;
  let timeout = FIRST_TIMEOUT_MS;

  /** @returns {Promise<Connection>} */
  function connect() {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        timeout = LATER_TIMEOUT_MS;
        reject(new Error("the database did not open"));
      }, timeout);
      /** @type {Promise<Connection>} */
      const opening = openDB(DATABASE, 1, {
        upgrade: (database) => database.createObjectStore(STORE, { keyPath: "id" }),
        blocking: () => opening.then((database) => database.close()),
      });
      // One that opens too late still serves the next caller.
      opening
        .then((opened) => {
          connection ??= opened;
          resolve(connection);
        }, reject)
        .finally(() => clearTimeout(timer));
    });
  }

  /**
   * iOS closes the connection of a page in the background, so a failure gets a second try.
   * @template Result
   * @param {(database: Connection) => Promise<Result>} work
   */
  async function use(work) {
    const first = connection ?? (await connect());
    try {
      return await work(first);
    } catch {
      first.close();
      if (connection === first) connection = null;
      return work(connection ?? (await connect()));
    }
  }

  /**
   * Returns, from one transaction, the id of every row and the rows that are wanted.
   * @param {(id: string) => boolean} isWanted
   */
  function list(isWanted) {
    return use(async (database) => {
      const { store } = database.transaction(STORE);
      const ids = await store.getAllKeys();
      return { ids, rows: await rowsOf(store, ids.filter(isWanted)) };
    });
  }

  /** @param {string[]} ids Any row that has gone is left out of the result. */
  function read(ids) {
    return use((database) => rowsOf(database.transaction(STORE).store, ids));
  }

  /**
   * Makes all the changes or none, so a row goes only when the one that replaces it is there.
   * @param {[id: string, row: Row | null][]} changes Null removes the row.
   */
  function write(changes) {
    return use(async (database) => {
      const transaction = database.transaction(STORE, "readwrite");
      const { store, done } = transaction;
      const requests = changes.map(async ([id, row]) => (row ? store.put(row) : store.delete(id)));
      try {
        await Promise.all([done, ...requests]);
      } catch (error) {
        // A `put` that throws at once leaves the transaction going, with the others in it.
        if (!transaction.error) transaction.abort();
        throw error;
      }
    });
  }

  return { list, read, write };
}

/**
 * @param {{get(id: string): Promise<Row | undefined>, getAll(): Promise<Row[]>}} store
 * @param {string[]} ids
 */
async function rowsOf(store, ids) {
  if (ids.length <= MAX_SINGLE_READS)
    return (await Promise.all(ids.map((id) => store.get(id)))).filter((row) => row !== undefined);
  const wanted = new Set(ids);
  return (await store.getAll()).filter((row) => wanted.has(row.id));
}
