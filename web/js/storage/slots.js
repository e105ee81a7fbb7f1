/**
 * The game on the table, stored after every move.
 *
 * Each tab writes to a slot of its own, so two tabs cannot overwrite each other. A new tab
 * starts from a copy of the slot that was played in last.
 */

import { keysFrom, parseVersioned, read, setAside, uniqueName, write } from "./local.js";

/** @import { View } from "../engine/protocol.js" */

const SLOT = "slot:";
const LAST_PLAYED = "last";
const TAB_KEY = "lucas:slot";
const VERSION = 1;
/** Raised when views change shape. A stored view is only a cache, and another's is ignored. */
const VIEW_VERSION = 2;

/** @typedef {{save: string, ticks: number, view: View | null}} Slot */

/** @param {() => void} onFailure */
export function createSlots(onFailure) {
  let ownKey = SLOT + uniqueName();
  /** @type {string | null} */
  let sourceKey = null;
  let storedSave = "";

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
    if (typeof slot === "string") setLoadedAside();
    return slot;
  }

  function setLoadedAside() {
    if (sourceKey) setAside(sourceKey);
    ownKey = SLOT + uniqueName();
  }

  /** @param {Slot} slot */
  function store(slot) {
    const text = JSON.stringify({ version: VERSION, viewVersion: VIEW_VERSION, ...slot });
    if (!write(ownKey, text)) return onFailure();
    if (slot.save === storedSave) return;
    storedSave = slot.save;
    if (read(LAST_PLAYED) !== ownKey) write(LAST_PLAYED, ownKey);
    tabSlot(ownKey);
  }

  /** The slots of other tabs and earlier visits, oldest first. */
  function otherKeys() {
    return keysFrom(SLOT).filter((key) => key !== ownKey);
  }

  return { load, setLoadedAside, store, otherKeys };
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
    ticks: Number.isSafeInteger(data.ticks) ? Math.max(0, Number(data.ticks)) : 0,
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
