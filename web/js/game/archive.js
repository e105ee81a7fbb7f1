/** Stores what the engine sends, and keeps it informed of what other tabs and visits have stored. */

import { NEEDS } from "../engine/commands.js";
import { reopening } from "../engine/queue.js";
import { createDatabase } from "../storage/database.js";
import { createRowStore } from "../storage/rows.js";
import { createTableStore } from "../storage/table.js";
import { isOwn } from "./state.js";

/** @import { Requests, Update } from "../engine/protocol.js" */
/** @import { createQueue, Request } from "../engine/queue.js" */

/** The fields in which a request names stored games, or their rows. */
const NAMING_FIELDS = ["game", "games", "rowIds", "loaded"];

/**
 * @param {object} deps
 * @param {import("./state.js").State} deps.state
 * @param {{pending(): number}} deps.clock
 * @param {Pick<ReturnType<typeof createQueue>, "send" | "waitingMoves">} deps.queue
 * @param {() => void} deps.onSynced The engine now knows all that is stored.
 * @param {() => void} deps.onFailure
 */
export function createArchive({ state, clock, queue, onSynced, onFailure }) {
  const channel = new BroadcastChannel("lucas");
  const tables = createTableStore();
  const rows = createRowStore(createDatabase(), {
    onWritten: () => channel.postMessage("written"),
    onFailure,
  });
  /** What a reload would open. @type {Requests["open"] | null} */
  let open = null;
  let storedMoveCount = 0;
  /** @type {Promise<void> | null} */
  let syncing = null;
  let isSyncDue = false;

  /** @param {Update & {unreadable?: object}} update Any reply or event. */
  function store(update) {
    if (update.unreadable) {
      tables.quarantine();
      rows.markStale();
    }
    rows.store(update.writes);
    open = reopening(update);
    storeTable(isOwn(update.view) ? update.view : state.own, update.isLatest);
  }

  function storeTable(view = state.own, isLatest = false) {
    if (!open) return;
    const pending = queue.waitingMoves();
    const played = (open.played ?? 0) + clock.pending();
    storedMoveCount = pending.length;
    tables.store({ open: { ...open, played }, pending, view }, isLatest || pending.length > 0);
  }

  /**
   * Stores the moves that wait for the engine to start. A running engine replies at once, and a page
   * that closes sooner stores its waiting moves as it goes.
   * @param {boolean} isHeld Whether the engine has yet to start.
   */
  function storeWaitingMoves(isHeld) {
    const isDue = isHeld || storedMoveCount > 0;
    if (isDue && queue.waitingMoves().length !== storedMoveCount) storeTable();
  }

  /** @param {Request} request Returns what it must carry of the storage, if anything. */
  function supply(request) {
    const needs = [NEEDS[request.do], request.link ? NEEDS.link : []].flatMap((list) => list ?? []);
    const named = NAMING_FIELDS.flatMap((field) => request[field] ?? []).map(String);
    return needs.length > 0 ? rows.supply(needs, named, open?.loaded ?? []) : null;
  }

  /** Brings the engine up to date in short steps. A hidden page waits until it is shown. */
  function catchUp() {
    isSyncDue = true;
    syncing ??= sync().finally(() => {
      syncing = null;
    });
    return syncing;
  }

  async function sync() {
    while (isSyncDue && state.save && !document.hidden) {
      isSyncDue = false;
      // Outside the queue, so that no move waits for the disk.
      await rows.flush();
      await rows.refresh();
      const { more } = await queue.send("sync");
      isSyncDue ||= Boolean(more);
      if (!isSyncDue) onSynced();
    }
  }

  function handleOutsideChange() {
    rows.markStale();
    catchUp();
  }

  channel.onmessage = handleOutsideChange;
  // A page that was frozen has had no messages.
  document.addEventListener("visibilitychange", handleOutsideChange);

  return {
    loadTable: tables.load,
    /** @param {Requests["open"]} fields What a reload should open until the engine has replied. */
    setOpening(fields) {
      open = fields;
    },
    store,
    storeTable: () => storeTable(),
    storeWaitingMoves,
    supply,
    /** @param {Request} request */
    needsSyncFirst: (request) => rows.needsBatchesFirst(NEEDS[request.do] ?? []),
    catchUp,
    prepare: rows.refresh,
    flush: rows.flush,
    handleNewEngine() {
      rows.forgetSent();
      if (state.save) catchUp();
    },
  };
}
