/** sessionStorage, which is one tab's own, for a browser that may have filled it or forbidden it. */

const PREFIX = "lucas:";

/** @param {string} key */
export function readFromTab(key) {
  try {
    return sessionStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * Replaces a value, or with null removes it. A failed write leaves no stale value behind.
 * @param {string} key
 * @param {string | null} value
 */
export function writeToTab(key, value) {
  try {
    sessionStorage.removeItem(PREFIX + key);
    if (value !== null) sessionStorage.setItem(PREFIX + key, value);
  } catch {
    // A reload then finds what a new tab would.
  }
}
