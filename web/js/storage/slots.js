/**
 * The game on the table, stored after every move.
 *
 * Each tab writes to a slot of its own, so two tabs cannot overwrite each other. A new tab
 * starts from a copy of the slot that was played in last.
 */

import { keysFrom, parseVersioned, read, setAside, uniqueName, write } from "./local.js";

/** @import { View } from "../engine/protocol.js" */

export const SLOT = "slot:";
const LAST_PLAYED = "last";
const TAB_KEY = "lucas:slot";
const VERSION = 2;
/** Raised when views change shape. A stored view is only a cache, and another's is ignored. */
const VIEW_VERSION = 4;
/** Other tabs may still be open on the newest slots, and look for them on a reload. */
const SLOTS_KEPT = 6;

/**
 * @typedef {object} Slot
 * @property {string} save
 * @property {string} [game] The id of the game in `save`.
 * @property {number} ticks
 * @property {string | null} back The changes of game that Undo can take back.
 * @property {string | null} replay The link of a shared game that is on show.
 * @property {View | null} view
 */

/** @param {() => void} onFailure */
export function createSlots(onFailure) {
  let ownKey = SLOT + uniqueName();
  /** @type {string | null} */
  let sourceKey = null;
  let isRemembered = false;

  /** @returns {Slot | "damaged" | "newer" | null} The game that this tab should go on with. */
  function load() {
    const keys = keysFrom(SLOT);
    const remembered = tabSlot();
    const candidates = [remembered, read(LAST_PLAYED), keys.at(-1)];
    sourceKey = candidates.find((key) => key && keys.includes(key)) ?? null;
    if (!sourceKey) return null;
    // A duplicated tab inherits sessionStorage, so only a reload may keep the same slot.
    if (sourceKey === remembered && wasReloaded()) ownKey = sourceKey;
    const slot = parseSlot(read(sourceKey) ?? "");
    if (typeof slot !== "string") return sourceKey === ownKey ? slot : { ...slot, replay: null };
    setLoadedAside();
    return slot;
  }

  function setLoadedAside() {
    if (sourceKey) setAside(sourceKey);
    ownKey = SLOT + uniqueName();
    isRemembered = false;
  }

  /**
   * @param {Slot} slot
   * @param {boolean} isLatest Whether it is now the one that a new tab should open.
   */
  function store(slot, isLatest) {
    const text = JSON.stringify({ version: VERSION, viewVersion: VIEW_VERSION, ...slot });
    if (!write(ownKey, text)) return onFailure();
    if (isLatest && read(LAST_PLAYED) !== ownKey) write(LAST_PLAYED, ownKey);
    if (!isRemembered) tabSlot(ownKey);
    isRemembered = true;
  }

  /** The slots of other tabs and earlier visits, oldest first. */
  function otherKeys() {
    return keysFrom(SLOT).filter((key) => key !== ownKey);
  }

  function oldKeys() {
    const last = read(LAST_PLAYED);
    return otherKeys()
      .slice(0, -SLOTS_KEPT)
      .filter((key) => key !== last);
  }

  return { load, setLoadedAside, store, otherKeys, oldKeys };
}

/**
 * @param {string} text
 * @returns {Slot | "damaged" | "newer"}
 */
export function parseSlot(text) {
  const data = parseVersioned(text, VERSION);
  if (typeof data === "string") return data;
  if (typeof data.save !== "string") return "damaged";
  return {
    save: data.save,
    game: Object(data.view).id,
    ticks: Number.isSafeInteger(data.ticks) ? Math.max(0, Number(data.ticks)) : 0,
    back: typeof data.back === "string" ? data.back : null,
    replay: typeof data.replay === "string" ? data.replay : null,
    view: data.viewVersion === VIEW_VERSION ? /** @type {Slot["view"]} */ (data.view) : null,
  };
}

/**
 * Reads, and with an argument sets, the slot that this tab has used.
 * @param {string} [key]
 */
function tabSlot(key) {
  try {
    if (key) sessionStorage.setItem(TAB_KEY, key);
    return sessionStorage.getItem(TAB_KEY);
  } catch {
    return null;
  }
}

function wasReloaded() {
  const [entry] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return entry?.type === "reload";
}
