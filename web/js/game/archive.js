/** Stores what the engine sends back, and tells it what other tabs and visits have stored. */

import { createGameDatabase } from "../storage/game-database.js";
import { createGameStore, STAMP } from "../storage/game-store.js";
import { asideKeys, read, remove, setAside, watchAll } from "../storage/local.js";
import { createSlots, parseSlot, SLOT } from "../storage/slots.js";
import { isOwn } from "./state.js";

/** @import { Needs, Stored, TableCopy, View } from "../engine/protocol.js" */
/** @import { AnyReply } from "./state.js" */

/** In the background the engine hears of this many games at once, so that no move waits long. */
const KEYS_AT_A_TIME = 1000;

/**
 * @param {object} deps
 * @param {import("./state.js").State} deps.state
 * @param {{pending(): number}} deps.clock
 * @param {ReturnType<typeof import("../engine/queue.js").createQueue>["send"]} deps.send
 * @param {() => void} deps.onFailure
 */
export function createArchive({ state, clock, send, onFailure }) {
  const slots = createSlots(onFailure);
  const database = createGameDatabase();
  const store = createGameStore(database, onFailure);
  /** @type {AnyReply | null} */
  let latest = null;
  /** @type {Promise<void> | null} */
  let catchingUp = null;
  let hasNews = false;

  /** @param {AnyReply} reply */
  function keep(reply) {
    latest = reply;
    if (reply.unreadable) slots.setLoadedAside();
    // First, since the slot may be about to lose the only other copy of a game that was left.
    store.file(reply.records);
    // Two tabs would answer each other for ever if merely listening wrote a slot.
    if (reply.more === undefined || reply.caughtUp)
      storeSlot(isOwn(reply.view) ? reply.view : state.own, Boolean(reply.isLatest));
  }

  /**
   * @param {View | null} view
   * @param {boolean} isLatest
   */
  function storeSlot(view, isLatest) {
    if (!latest) return;
    const { save, back, replayLink = null } = latest;
    slots.store({ save, ticks: clock.pending(), back, replay: replayLink, view }, isLatest);
  }

  /**
   * @param {Needs} wanted
   * @param {string} command
   * @returns {Promise<Stored>}
   */
  async function supply({ needs, records }, command) {
    store.file(records);
    const stored = await store.supply(needs, command === "catchUp" ? KEYS_AT_A_TIME : Infinity);
    return { ...stored, tables: [...slots.otherKeys(), ...asideKeys()].map(tableIn) };
  }

  /**
   * Looks for other copies of a game while Python loads.
   * @param {string | undefined} id
   * @returns {() => TableCopy[]} Those found so far: the first move waits for none.
   */
  function findCopies(id) {
    if (!id) return () => [];
    /** @type {string[]} */
    const filed = [];
    database.savesOf(id).then(
      (saves) => filed.push(...saves),
      () => {},
    );
    return () =>
      [
        ...[...filed, ...store.waitingSavesOf(id)].map((copy) => ({ save: copy, ticks: 0 })),
        ...slots.otherKeys().map(tableIn),
      ].filter((copy) => copy.save.includes(id));
  }

  /** Brings the engine up to date in short steps. A hidden page waits until it is shown. */
  function catchUp() {
    hasNews = true;
    catchingUp ??= tellNews().finally(() => {
      catchingUp = null;
    });
    return catchingUp;
  }

  async function tellNews() {
    while (hasNews && latest && !document.hidden) {
      hasNews = false;
      await store.prepare();
      const { more, records } = await send("catchUp");
      if (records.length > 0) await store.flush();
      hasNews ||= Boolean(more);
    }
  }

  /** A new engine knows of no stored game, and would deal again those that have been played. */
  function startAfresh() {
    store.startAfresh();
    if (latest) catchUp();
  }

  /** Moves the games of earlier visits into the records, so that slots do not pile up. */
  async function tidy() {
    const [old, aside] = [slots.oldKeys(), asideKeys()];
    const keys = [...old, ...aside];
    if (keys.length === 0) return;
    const before = keys.map(read);
    const { readable } = await send("gather", { tables: keys.map(tableIn) });
    if (!readable || !(await store.flush())) return;
    keys.forEach((key, index) => {
      if (read(key) !== before[index]) return;
      if (readable[index]) remove(key);
      else if (old.includes(key)) setAside(key);
    });
  }

  watchAll((key, text) => {
    const isSlot = key.startsWith(SLOT) && text !== null;
    if (key === STAMP) store.markStale();
    if (key === STAMP || (isSlot && state.own && text.includes(state.own.id))) catchUp();
  });
  // A page that was frozen has heard nothing.
  document.addEventListener("visibilitychange", () => {
    store.markStale();
    if (!document.hidden) catchUp();
  });

  return {
    slots,
    keep,
    supply,
    findCopies,
    catchUp,
    tidy,
    prepare: store.prepare,
    flush: store.flush,
    startAfresh,
    storeTable: () => storeSlot(state.own, false),
  };
}

/**
 * @param {string} key Of a slot, or of a value kept aside, which may be a slot or a bare save.
 * @returns {TableCopy}
 */
function tableIn(key) {
  const text = read(key) ?? "";
  const slot = parseSlot(text);
  return typeof slot === "string"
    ? { save: text, ticks: 0 }
    : { save: slot.save, ticks: slot.ticks };
}
