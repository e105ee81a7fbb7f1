/** Keeps the screen awake while the player watches and touches nothing. */

/** Returns the function that takes or releases the lock. A browser may lack one, or refuse it. */
export function createWakeLock() {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let lock;

  return (/** @type {boolean} */ isWanted) => {
    if (isWanted) lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
    else {
      lock?.then((sentinel) => sentinel?.release());
      lock = undefined;
    }
  };
}
