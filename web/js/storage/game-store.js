/**
 * The stored copies of games. Each waits in localStorage until the database has it, so neither a
 * closed tab nor a failing database loses one. No copy is ever written over: the engine merges.
 */

import { isBareId } from "./game-database.js";
import { keysFrom, read, remove, uniqueName, write } from "./local.js";

/** @import { PendingWrite, Stored } from "../engine/protocol.js" */
/** @import { GameDatabase } from "./game-database.js" */

const WAITING = "unfiled:";
/** Changed after every write to the database, which is how other tabs hear of it. */
export const STAMP = "filed";
/** More would crowd the game on the table out of localStorage. */
const MOST_WAITING = 200;
const FILINGS_AT_A_TIME = 250;

/**
 * @param {Pick<GameDatabase, "keys" | "read" | "write">} database
 * @param {() => void} onFailure Some copy is stored nowhere, and will go with the page.
 */
export function createGameStore(database, onFailure) {
  /** What the database has yet to be told, oldest first. @type {Set<PendingWrite>} */
  const pending = new Set();
  /** Those of them that store a copy. @type {Map<string, PendingWrite>} */
  const pendingByKey = new Map();
  /** Those that a reload would lose. @type {WeakSet<PendingWrite>} */
  const atRisk = new WeakSet();
  /** The keys there are, and the keys that the engine knows of. @type {Set<string>} */
  let present = new Set();
  const told = /** @type {Set<string>} */ (new Set());
  let isStale = true;
  let writing = Promise.resolve(true);

  /** @param {PendingWrite[]} filings */
  function file(filings) {
    if (filings.length === 0) return;
    let room = MOST_WAITING - keysFrom(WAITING).length;
    for (const filing of filings) {
      // A record of version 1 stays under its old key until it has its new one.
      const isMove = filing.replaces.length > 0 && filing.replaces.every(isBareId);
      const isSafe =
        !filing.key || isMove || (room-- > 0 && write(WAITING + filing.key, filing.save));
      applyTo(told, filing);
      enqueue(filing, isSafe);
    }
    flush();
  }

  /**
   * @param {PendingWrite} filing
   * @param {boolean} isSafe
   */
  function enqueue({ key, save, replaces }, isSafe) {
    const overtaken = [key ?? "", ...replaces].flatMap((old) => pendingByKey.get(old) ?? []);
    const all = [...replaces, ...overtaken.flatMap((old) => old.replaces)];
    const filing = { key, save, replaces: all.filter((old) => old !== key) };
    overtaken.forEach(dequeue);
    if (isSafe) for (const old of filing.replaces) remove(WAITING + old);
    else atRisk.add(filing);
    pending.add(filing);
    if (key) pendingByKey.set(key, filing);
    applyTo(present, filing);
  }

  /** @param {PendingWrite} filing */
  function dequeue(filing) {
    if (pending.delete(filing) && filing.key) pendingByKey.delete(filing.key);
  }

  /** @returns {Promise<boolean>} Whether everything so far would outlast the page. */
  function flush() {
    writing = writing.then(writeAll);
    return writing;
  }

  async function writeAll() {
    try {
      while (pending.size > 0) {
        const batch = [...pending].slice(0, FILINGS_AT_A_TIME);
        await database.write(batch);
        for (const filing of batch) {
          dequeue(filing);
          for (const key of [filing.key, ...filing.replaces]) remove(WAITING + key);
        }
        write(STAMP, uniqueName());
      }
      return true;
    } catch {
      const isSafe = ![...pending].some((filing) => atRisk.has(filing));
      if (!isSafe) onFailure();
      return isSafe;
    }
  }

  /** Lists the keys afresh if another tab may have changed them. Rejects if it cannot. */
  async function refresh() {
    if (!isStale) return;
    isStale = false;
    for (const name of keysFrom(WAITING)) {
      const [key, save] = [name.slice(WAITING.length), read(name)];
      if (save && !pendingByKey.has(key)) enqueue({ key, save, replaces: [] }, true);
    }
    try {
      present = new Set(await database.keys());
    } catch (error) {
      isStale = true;
      throw error;
    }
    for (const filing of pending) applyTo(present, filing);
    if (pending.size > 0) flush();
  }

  /** One listing at a time, so that nobody goes on while another's is under way. */
  let listing = Promise.resolve();
  function list() {
    listing = listing.catch(() => {}).then(refresh);
    return listing;
  }

  /**
   * @param {string[]} keys The saves that the engine has asked for.
   * @param {number} most How many new keys it may be told of at once.
   * @returns {Promise<Omit<Stored, "tables">>}
   */
  async function supply(keys, most) {
    /** @type {Stored["saves"]} */
    const saves = {};
    for (const key of keys) saves[key] = pendingByKey.get(key)?.save ?? null;
    const missing = keys.filter((key) => saves[key] === null);
    try {
      if (missing.length > 0)
        Object.assign(saves, Object.fromEntries(await database.read(missing)));
      for (const key of missing.filter((gone) => saves[gone] === null)) {
        // Another tab has replaced it, and the engine is about to forget it.
        isStale = true;
        told.delete(key);
      }
      await list();
      return { ...news(most), saves };
    } catch {
      await list().catch(() => {});
      const atHand = [...pendingByKey].map(([key, { save }]) => [key, save]);
      return { ...news(Infinity), saves: Object.fromEntries(atHand), failed: true };
    }
  }

  /** @param {number} most */
  function news(most) {
    const unknown = [...present].filter((key) => !told.has(key));
    const [added, more] = [unknown.slice(0, most), unknown.length > most];
    const removed = more ? [] : [...told].filter((key) => !present.has(key));
    for (const key of added) told.add(key);
    for (const key of removed) told.delete(key);
    return { added, removed, more };
  }

  return {
    file,
    flush,
    supply,
    /** So that the next `supply` need not wait for the disk. */
    prepare: () => list().catch(() => {}),
    markStale() {
      isStale = true;
    },
    /** A new engine knows of no keys. */
    startAfresh: () => told.clear(),
    /** @param {string} id The copies of a game that are not yet in the database. */
    waitingSavesOf: (id) => keysFrom(`${WAITING}${id}|`).flatMap((name) => read(name) ?? []),
  };
}

/**
 * @param {Set<string>} keys
 * @param {PendingWrite} filing
 */
function applyTo(keys, { key, replaces }) {
  for (const old of replaces) keys.delete(old);
  if (key) keys.add(key);
}
