/**
 * The stored games, as rows that the engine writes and merges.
 *
 * A row waits in an outbox in localStorage until the database has it, so neither a closed tab nor a
 * failing database loses it.
 */

import { keysFrom, read, remove, write } from "./local.js";

/** @import { PendingWrite, Row, Stored } from "../engine/protocol.js" */
/** @import { Database } from "./database.js" */

const OUTBOX = "outbox:";
/** Text that an earlier version stored, or that was quarantined. Each is a row with no summary. */
const OTHER_TEXT = /^(slot|unfiled|aside):/;
/** More writes than this are an import or a migration, whose source is still there. */
const MAX_OUTBOX_WRITES = 20;
/** In the background the engine is sent this many rows at once, so that no move waits long. */
const ROWS_IN_A_BATCH = 250;

/**
 * @param {Database} database
 * @param {object} handlers
 * @param {() => void} handlers.onWritten Other tabs can now see a change.
 * @param {() => void} handlers.onFailure Some row is stored nowhere, and will go with the page.
 */
export function createRowStore(database, { onWritten, onFailure }) {
  /** Every row by id, without its save. @type {Map<string, Row>} */
  let index = new Map();
  /** What the database has yet to be told. Null removes a row. @type {Map<string, Row | null>} */
  const changes = new Map();
  /** The ids of the rows that the engine knows of. @type {Set<string>} */
  const sent = new Set();
  let isStale = true;
  let hasBacklog = false;
  let listing = Promise.resolve(true);
  let flushing = Promise.resolve(true);

  /** @param {PendingWrite[]} writes */
  function store(writes) {
    for (const { row, replaces } of writes) {
      const isSafe =
        row && writes.length <= MAX_OUTBOX_WRITES && write(OUTBOX + row.id, JSON.stringify(row));
      for (const id of replaces) {
        change(id, null);
        sent.delete(id);
        if (isSafe) remove(OUTBOX + id);
      }
      if (!row) continue;
      change(row.id, row);
      sent.add(row.id);
    }
    // If the database fails, other tabs find the rows in the outbox.
    if (writes.length > 0) flush().then(() => changes.size > 0 && onWritten());
  }

  /**
   * @param {string} id
   * @param {Row | null} row
   */
  function change(id, row) {
    changes.set(id, row);
    if (row) index.set(id, { id, summary: row.summary });
    else index.delete(id);
  }

  /** @returns {Promise<boolean>} Whether everything so far would outlast the page. */
  function flush() {
    flushing = flushing.then(writeChanges);
    return flushing;
  }

  async function writeChanges() {
    const batch = [...changes];
    if (batch.length === 0) return true;
    try {
      await database.write(batch);
      for (const [id, row] of batch) {
        if (changes.get(id) === row) changes.delete(id);
        remove(OTHER_TEXT.test(id) ? id : OUTBOX + id);
      }
      onWritten();
      return true;
    } catch {
      const isSafe = [...changes].every(([id, row]) => !row || read(OUTBOX + id) !== null);
      if (!isSafe) onFailure();
      return isSafe;
    }
  }

  /** @returns {Promise<boolean>} Whether the index is up to date, which takes the database. */
  function refresh() {
    listing = listing.then(async () => !isStale || (await list()));
    return listing;
  }

  async function list() {
    isStale = false;
    // Read first: another tab may be moving these rows into the database.
    const outbox = keysFrom(OUTBOX).flatMap(outboxRow);
    const listed = await database.list((id) => !index.has(id)).catch(() => null);
    if (listed) {
      const ids = new Set(listed.ids);
      index = new Map([...index].filter(([id]) => ids.has(id)));
      for (const { id, summary } of listed.rows) index.set(id, { id, summary });
    } else isStale = true;
    for (const id of keysFrom("")) if (OTHER_TEXT.test(id)) index.set(id, { id });
    for (const row of outbox) if (!changes.has(row.id)) changes.set(row.id, row);
    for (const [id, row] of changes) change(id, row);
    if (listed) flush();
    return listed !== null;
  }

  /**
   * Returns what a request must carry of the storage.
   * @param {string[]} needs As declared in the engine's `commands.py`.
   * @param {string[]} named The ids of the games, or of the rows, that the request names.
   * @param {string[]} loaded Those of the games that the engine must always have up to date.
   * @returns {Promise<Stored>}
   */
  async function supply(needs, named, loaded) {
    const isListed = await refresh();
    const unsent = [...index.values()].filter(({ id }) => !sent.has(id));
    const isAll = needs.includes("summaries");
    const news = unsent.slice(0, isAll ? undefined : needs.includes("batch") ? ROWS_IN_A_BATCH : 0);
    const whole = new Set([
      ...news.filter((row) => !row.summary),
      ...unsent.filter((row) => loaded.includes(gameOf(row))),
      ...rowsNeeded([...index.values()], needs, new Set(named)),
    ]);
    const { saves, isRead } = await savesOf([...whole].map(({ id }) => id));
    const failed = !isListed || !isRead;
    if (!failed && saves.size < whole.size) {
      isStale = true; // Another tab has just replaced a row.
      return supply(needs, named, loaded);
    }
    const rows = [...new Set([...news, ...whole])]
      .map((row) => ({ ...row, save: saves.get(row.id) }))
      .filter((row) => row.summary || row.save !== undefined);
    const removed = [...sent].filter((id) => !index.has(id));
    for (const { id } of rows) sent.add(id);
    for (const id of removed) sent.delete(id);
    const oldRows = unsent.filter((row) => !row.summary && !sent.has(row.id));
    hasBacklog = !failed && oldRows.length > ROWS_IN_A_BATCH;
    return { rows, removed, more: !failed && news.length < unsent.length, failed };
  }

  /** @param {string[]} ids Returns their saves by id, and whether the database could be read. */
  async function savesOf(ids) {
    const saves = /** @type {Map<string, string>} */ (new Map());
    for (const id of ids) {
      const save = OTHER_TEXT.test(id) ? read(id) : changes.get(id)?.save;
      if (typeof save === "string") saves.set(id, save);
    }
    const missing = ids.filter((id) => !saves.has(id));
    const rows = missing.length > 0 ? await database.read(missing).catch(() => null) : [];
    for (const { id, save } of rows ?? []) saves.set(id, String(save));
    return { saves, isRead: rows !== null };
  }

  return {
    store,
    flush,
    refresh,
    supply,
    /**
     * Rows of an earlier version are slow to convert. With thousands of them in one request, the
     * engine would be silent for so long that it was taken for dead.
     * @param {string[]} needs
     */
    needsBatchesFirst: (needs) => hasBacklog && needs.includes("summaries"),
    /** To be called when another tab may have changed the rows. */
    markStale() {
      isStale = true;
    },
    /** To be called for a new engine, which knows of no rows. */
    forgetSent: () => sent.clear(),
  };
}

/**
 * Returns the rows whose saves the command needs, and those of any game that has several rows.
 * @param {Row[]} rows
 * @param {string[]} needs
 * @param {Set<string>} named
 */
function rowsNeeded(rows, needs, named) {
  const [games, seen] = [new Set(needs.includes("named") ? named : []), new Set()];
  for (const row of rows) {
    const [game, { outcome, day } = {}] = [gameOf(row), row.summary];
    const isOpen = outcome === "open" && needs.includes("open");
    const isUnwonDaily = day && outcome !== "won" && needs.includes("dailies");
    if (isOpen || isUnwonDaily || seen.has(game) || games.has(row.id)) games.add(game);
    seen.add(game);
  }
  return rows.filter((row) => games.has(gameOf(row)));
}

/** @param {Row} row In every version, a row's id starts with its game's. */
function gameOf({ id, summary }) {
  return String(summary?.id ?? id.split("|")[0]);
}

/**
 * @param {string} key
 * @returns {Row[]} Damaged text becomes a row with no summary, so that it is kept.
 */
function outboxRow(key) {
  const [id, text] = [key.slice(OUTBOX.length), read(key)];
  if (text === null) return [];
  try {
    const { summary, save } = JSON.parse(text);
    return [{ id, summary, save: save.toString() }];
  } catch {
    return [{ id, save: text }];
  }
}
