const PATIENCE_SECONDS = 30;

/**
 * Calls `onSilence` when the engine has work and has not been heard from for a long while.
 *
 * It counts ticks on a visible page instead of reading the clock, so that a tab that was hidden,
 * frozen or asleep raises no alarm. No timer runs while the page is hidden or the engine idle.
 *
 * @param {{onTick: () => void, onSilence: (seconds: number) => void, signal: AbortSignal}} handlers
 */
export function createWatchdog({ onTick, onSilence, signal }) {
  let silentTicks = 0;
  let isWatching = false;
  let timer = 0;

  function tick() {
    if (++silentTicks > PATIENCE_SECONDS) onSilence(PATIENCE_SECONDS);
    else onTick();
  }

  function keepTime() {
    if (isWatching && !document.hidden && !signal.aborted) {
      timer ||= window.setInterval(tick, 1000);
      return;
    }
    clearInterval(timer);
    timer = silentTicks = 0;
  }

  document.addEventListener("visibilitychange", keepTime, { signal });
  signal.addEventListener("abort", keepTime);
  return {
    /** @param {boolean} hasWork */
    watch(hasWork) {
      isWatching = hasWork;
      keepTime();
    },
    reset() {
      silentTicks = 0;
    },
  };
}
