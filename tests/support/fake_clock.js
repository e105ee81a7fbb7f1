// A clock that tests control, so that nothing in the page depends on the machine's speed.
//
// - `performance.now()` and the times of events stand still, except that `tapGap` ms pass after
//   each release of a pointer. So taps form a double tap or a rhythm only if a test says so.
// - Short timers run in real time until `pauseTimers`. Long ones, such as the one that clears a
//   message, fire only in `advance`.
//
// Playwright's clock cannot stop time while timers run, and it also fakes animation frames.
(() => {
  const LONG_TIMER_MS = 3000;
  const [setRealTimeout, clearRealTimeout] = [setTimeout, clearTimeout];
  const timers = new Map();
  let [now, releasedAt, timerTime, lastId, isPaused] = [0, 0, 0, 0, false];

  function schedule(id, timer) {
    timers.set(id, timer);
    timer.due = timerTime + timer.delay;
    clearRealTimeout(timer.handle);
    if (!isPaused && timer.delay < LONG_TIMER_MS)
      timer.handle = setRealTimeout(fire, timer.delay, id);
    return id;
  }

  function cancel(id) {
    clearRealTimeout(timers.get(id)?.handle);
    timers.delete(id);
  }

  function fire(id) {
    const timer = timers.get(id);
    if (timer.repeats) schedule(id, timer);
    else cancel(id);
    timer.callback(...timer.args);
  }

  const timerSetter =
    (repeats) =>
    (callback, delay = 0, ...args) =>
      schedule(++lastId, { callback, delay, args, repeats });
  window.setTimeout = timerSetter(false);
  window.setInterval = timerSetter(true);
  window.clearTimeout = window.clearInterval = cancel;

  performance.now = () => now;
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() {
      // A click by a script or a screen reader follows no release.
      const isRelease = ["pointerup", "touchend"].includes(this.type);
      return isRelease || (this.type === "click" && this.detail > 0) ? releasedAt : now;
    },
  });

  const clock = {
    tapGap: 2000,
    /** Moves the time on without firing any timer. */
    skip(ms) {
      now += ms;
    },
    /** Ends the deafness to stray taps, which is an animation and so runs in real time. */
    endDeafness() {
      for (const animation of document.getAnimations())
        if (animation.id === "deaf") animation.cancel();
    },
    /** Moves the time on, and fires the timers that fall due, in order. */
    advance(ms) {
      const end = timerTime + ms;
      for (;;) {
        const [id, next] = [...timers].sort(([, one], [, other]) => one.due - other.due)[0] ?? [];
        const time = Math.min(next?.due ?? end, end);
        now += time - timerTime;
        timerTime = time;
        if (!next || next.due > end) return;
        fire(id);
      }
    },
    pauseTimers(paused) {
      isPaused = paused;
      for (const [id, timer] of timers) schedule(id, timer);
    },
  };

  function onRelease() {
    releasedAt = now;
    clock.skip(clock.tapGap);
  }

  addEventListener("pointerup", onRelease, true);
  window.fakeClock = clock;
})();
