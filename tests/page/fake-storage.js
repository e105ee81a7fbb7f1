/** Stand-ins for Web Storage and for `storage/database.js`. */

import { setImmediate as later } from "node:timers/promises";

/** Its items are its own properties, as in a browser. It holds `quota` characters. */
class FakeStorage {
  #quota = Infinity;

  limitTo(quota) {
    this.#quota = quota;
  }

  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }

  setItem(key, value) {
    const size = Object.values({ ...this, [key]: value }).join("").length;
    if (size > this.#quota) throw new DOMException("full", "QuotaExceededError");
    this[key] = value;
  }

  removeItem(key) {
    delete this[key];
  }
}

/**
 * Gives the process a new `localStorage` or `sessionStorage`, and returns it.
 * @param {"localStorage" | "sessionStorage"} name
 */
export function useStorage(name, items = {}) {
  const value = Object.assign(new FakeStorage(), items);
  Object.defineProperty(globalThis, name, { value, configurable: true });
  return value;
}

/** Transactions run in the order in which they were asked for, as IndexedDB's do. */
export function createFakeDatabase() {
  const rows = new Map();
  const database = {
    rows,
    /** The names of the methods that reject. */
    failing: [],
    list: (isWanted) =>
      transact("list", () => {
        const ids = [...rows.keys()].sort();
        return { ids, rows: ids.filter(isWanted).map((id) => rows.get(id)) };
      }),
    read: (ids) => transact("read", () => ids.flatMap((id) => rows.get(id) ?? [])),
    write: (changes) =>
      transact("write", () => {
        for (const [id, row] of changes) {
          if (row) rows.set(id, row);
          else rows.delete(id);
        }
      }),
  };

  async function transact(method, work) {
    await later();
    if (database.failing.includes(method)) throw new Error(`${method} failed`);
    return work();
  }

  return database;
}
