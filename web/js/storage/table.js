/**
 * Which game a tab shows, with a copy of it to draw and open at once.
 *
 * It is kept in sessionStorage, for a reload. That of the tab played in last is in localStorage too,
 * for a new tab. Writing over either loses no game, as the rows hold every one.
 */

import {
  keysFrom,
  parseVersioned,
  quarantineKey,
  quarantineText,
  read,
  remove,
  write,
} from "./local.js";
import { readFromTab, writeToTab } from "./tab.js";

/** @import { Requests, View } from "../engine/protocol.js" */
/** @import { Request } from "../engine/queue.js" */

const KEY = "table";
const VERSION = 3;
/** Raised when views change shape. A stored view is only a cache, and any other is ignored. */
const VIEW_VERSION = 4;

/**
 * @typedef {object} Table
 * @property {Requests["open"]} open What the engine needs to open it again.
 * @property {Request[]} pending The moves that the player has made, and the engine not yet.
 * @property {View | null} view
 */

export function createTableStore() {
  /** The localStorage key that the table was loaded from, if any, and its text. */
  let source = /** @type {{key: string | null, text: string | null}} */ ({ key: null, text: null });
  /** The shared entry as this tab last wrote or loaded it. @type {string | null} */
  let sharedText = null;

  /** @returns {Table | "damaged" | "newer" | null} What this tab should go on with. */
  function load() {
    const ownText = readFromTab(KEY);
    // Versions 1 and 2 gave each tab a slot in localStorage, and kept two more keys beside them.
    const slots = keysFrom("slot:");
    if (slots.length === 0) for (const key of ["last", "filed"]) remove(key);
    const ownSlot = slots.find((key) => key === readFromTab("slot"));
    const lastSlot = slots.find((key) => key === read("last")) ?? slots.at(-1);
    const shared = read(KEY);
    const key = ownText ? null : (ownSlot ?? (shared ? KEY : lastSlot) ?? null);
    source = { key, text: key ? read(key) : ownText };
    if (source.text === null) return null;
    if (source.text === shared) sharedText = shared;
    const table = parseTable(source.text);
    if (typeof table === "string") quarantine();
    // Another tab's replay or puzzle is not what a new tab was opened for.
    else if (!ownText && !ownSlot && table.open.link)
      return { ...table, open: { ...table.open, link: undefined }, pending: [] };
    return table;
  }

  /** Keeps what was loaded out of the way, untouched, because it cannot be read. */
  function quarantine() {
    if (source.key) quarantineKey(source.key);
    else if (source.text) quarantineText(source.text);
  }

  /**
   * @param {Table} table
   * @param {boolean} isLatest Whether it is now the one that a new tab should open.
   */
  function store({ open, pending, view }, isLatest) {
    const essentials = { version: VERSION, ...open, pending };
    const text = JSON.stringify({ ...essentials, viewVersion: VIEW_VERSION, view });
    writeToTab(KEY, text);
    if (!isLatest && read(KEY) !== sharedText) return;
    // With no entry, a new tab opens the unfinished game that the rows say was played last.
    if (!write(KEY, text) && !write(KEY, JSON.stringify(essentials))) remove(KEY);
    sharedText = read(KEY);
  }

  return { load, quarantine, store };
}

/**
 * Reads any version. In 1 and 2, `played` was `ticks`, `switches` was `back` and `link` was `replay`.
 * @param {string} text
 * @returns {Table | "damaged" | "newer"}
 */
function parseTable(text) {
  const data = parseVersioned(text, VERSION);
  if (typeof data === "string") return data;
  const stringOf = (/** @type {unknown} */ value) =>
    typeof value === "string" ? value : undefined;
  const played = data.played ?? data.ticks;
  const open = {
    save: stringOf(data.save),
    number: stringOf(data.number),
    switches: stringOf(data.switches ?? data.back),
    loaded: [data.loaded ?? Object(data.view).id ?? []].flat().map(String),
    isImported: data.isImported === true,
    played: Number.isSafeInteger(played) ? Math.max(0, Number(played)) : 0,
    link: stringOf(data.link ?? data.replay),
  };
  if (open.save === undefined && open.number === undefined) return "damaged";
  const view = data.viewVersion === VIEW_VERSION ? /** @type {View | null} */ (data.view) : null;
  return { open, pending: Array.isArray(data.pending) ? data.pending.map(Object) : [], view };
}
