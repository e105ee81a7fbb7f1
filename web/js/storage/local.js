/** localStorage, for a browser that may have filled it or forbidden it. */

const PREFIX = "lucas:";
const QUARANTINE = "aside:";

/** @param {string} key */
export function read(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} value
 * @returns {boolean} Whether it was stored.
 */
export function write(key, value) {
  try {
    localStorage.setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} key */
export function remove(key) {
  if (read(key) !== null) localStorage.removeItem(PREFIX + key);
}

/** @param {string} prefix */
export function keysFrom(prefix) {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + prefix));
    return ours.map((key) => key.slice(PREFIX.length)).sort();
  } catch {
    return [];
  }
}

/**
 * @param {string} key
 * @param {() => void} listener Called when another tab changes the key.
 */
export function watch(key, listener) {
  addEventListener("storage", (event) => event.key === PREFIX + key && listener());
}

/**
 * @param {string} text
 * @param {number} newest
 * @returns {Record<string, unknown> | "damaged" | "newer"}
 */
export function parseVersioned(text, newest) {
  try {
    const data = JSON.parse(text);
    if (!Number.isInteger(data.version) || data.version < 1) return "damaged";
    return data.version > newest ? "newer" : data;
  } catch {
    return "damaged";
  }
}

/**
 * Moves a value that cannot be read out of the way, untouched.
 * @param {string} key
 * @returns {boolean} False if there was no room, so that it is still where it was.
 */
export function quarantineKey(key) {
  const text = read(key);
  if (text !== null && !quarantineText(text)) return false;
  remove(key);
  return true;
}

/** @param {string} text Returns false if there was no room for it. */
export function quarantineText(text) {
  const name = Math.random().toString(36).slice(2);
  return keysFrom(QUARANTINE).map(read).includes(text) || write(QUARANTINE + name, text);
}
