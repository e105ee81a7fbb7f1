/**
 * Playing time. The engine keeps the total; this counts what it has not been told of yet.
 * @param {() => number} now In milliseconds.
 */
export function createClock(now) {
  let ticks = 0;
  /** @type {number | null} */
  let runningSince = null;

  /** @param {boolean} running */
  function run(running) {
    const time = now();
    if (runningSince !== null) ticks += time - runningSince;
    runningSince = running ? time : null;
  }

  /** Milliseconds played since they were last taken. */
  function pending() {
    run(runningSince !== null);
    return Math.floor(ticks);
  }

  function take() {
    const taken = pending();
    ticks -= taken;
    return taken;
  }

  return { run, pending, take, isRunning: () => runningSince !== null };
}
