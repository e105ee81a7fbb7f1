/** Playing time. The engine keeps the total; this counts what it has not been told of yet. */

let wanted = false;
let ticks = 0;
/** @type {number | null} */
let runningSince = null;

document.addEventListener("visibilitychange", settle);

/** @param {boolean} running Whether time counts, given that the page is on screen. */
export function runClock(running) {
  wanted = running;
  settle();
}

/** Milliseconds played since they were last taken. */
export function pendingTicks() {
  settle();
  return Math.floor(ticks);
}

export function takeTicks() {
  const taken = pendingTicks();
  ticks -= taken;
  return taken;
}

function settle() {
  const now = performance.now();
  if (runningSince !== null) ticks += now - runningSince;
  runningSince = wanted && !document.hidden ? now : null;
}
