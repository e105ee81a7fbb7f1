/** Past games, in IndexedDB. The engine names their keys and reads them; here they are strings. */

import { openDB } from "idb";

/** @import { PendingWrite } from "../engine/protocol.js" */
/** @typedef {{games: {key: string, value: {id: string, save: string}}}} Schema */
/** @typedef {import("idb").IDBPDatabase<Schema>} Database */
/** @typedef {ReturnType<typeof createGameDatabase>} GameDatabase */

const DATABASE = "lucas";
const STORE = "games";
/** Beyond this many, one request for all is faster than one for each. */
const MOST_SINGLE_READS = 300;
/** On iOS a request to open may never be answered. */
const PATIENCE_MS = 3000;

export function createGameDatabase() {
  /** @type {Promise<Database> | null} */
  let connection = null;

  /**
   * iOS closes the connection of a page in the background, so a failure gets a second try.
   * @template Result
   * @param {(database: Database) => Promise<Result>} work
   */
  async function use(work) {
    connection ??= connect();
    const first = connection;
    try {
      return await work(await first);
    } catch {
      first.then((database) => database.close()).catch(() => {});
      if (connection === first) connection = connect();
      return work(await connection);
    }
  }

  /**
   * @param {string[]} keys
   * @returns {Promise<[key: string, save: string | null][]>}
   */
  async function read(keys) {
    const rows = await use((database) => {
      if (keys.length > MOST_SINGLE_READS) return database.getAll(STORE);
      const { store } = database.transaction(STORE);
      return Promise.all(keys.map((key) => store.get(key)));
    });
    const saves = new Map(rows.map((row) => [row?.id, String(row?.save)]));
    return keys.map((key) => [key, saves.get(key) ?? null]);
  }

  /**
   * One transaction, so a copy goes only when the one that replaces it is there.
   * @param {Database} database
   * @param {PendingWrite[]} filings
   */
  async function fileAll(database, filings) {
    const transaction = database.transaction(STORE, "readwrite");
    const { store, done } = transaction;
    /** @param {PendingWrite} filing */
    async function file({ key, save, replaces }) {
      await Promise.all([
        key && store.put({ id: key, save }),
        ...replaces.map((old) => store.delete(old)),
      ]);
    }
    try {
      await Promise.all([done, ...filings.map(file)]);
    } catch (error) {
      // A `put` that throws at once leaves the transaction going, with the others in it.
      if (!transaction.error) transaction.abort();
      throw error;
    }
  }

  return {
    read,
    keys: async () => (await use((database) => database.getAllKeys(STORE))).map(String),
    write: (/** @type {PendingWrite[]} */ filings) => use((database) => fileAll(database, filings)),
    /** @param {string} id Every key of a game opens with its id. */
    async savesOf(id) {
      const range = IDBKeyRange.bound(id, `${id}|\uffff`);
      const rows = await use((database) => database.getAll(STORE, range));
      return rows.filter((row) => `${row.id}|`.startsWith(`${id}|`)).map((row) => String(row.save));
    },
  };
}

/** @param {string} key */
export function isBareId(key) {
  return !key.includes("|");
}

/** @returns {Promise<Database>} */
function connect() {
  return new Promise((resolve, reject) => {
    /** @type {Promise<Database>} */
    const opening = openDB(DATABASE, 1, {
      upgrade: (database) => database.createObjectStore(STORE, { keyPath: "id" }),
      blocking: () => opening.then((database) => database.close()),
    });
    const timer = setTimeout(reject, PATIENCE_MS, new Error("the database did not open"));
    opening.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
