const TIMEOUT_SECONDS = 30;

/**
 * Calls `onSilence` when the engine has work and has sent no message for `TIMEOUT_SECONDS`.
 *
 * It counts ticks on a visible page instead of reading the clock, so that a tab that was hidden,
 * frozen or asleep raises no alarm. No timer runs while the page is hidden or the engine idle.
 *
 * @param {{onTick: () => void, onSilence: (seconds: number) => void, signal: AbortSignal}} handlers
 */
export function createWatchdog({ onTick, onSilence, signal }) {
  let silentTicks = 0;
  let isActive = false;
  let timer = 0;

  function tick() {
    if (++silentTicks > TIMEOUT_SECONDS) onSilence(TIMEOUT_SECONDS);
    else onTick();
  }

  function updateTimer() {
    if (isActive && !document.hidden && !signal.aborted) {
      timer ||= window.setInterval(tick, 1000);
      return;
    }
    clearInterval(timer);
    timer = silentTicks = 0;
  }

  document.addEventListener("visibilitychange", updateTimer, { signal });
  signal.addEventListener("abort", updateTimer);
  return {
    /** @param {boolean} hasWork */
    setActive(hasWork) {
      isActive = hasWork;
      updateTimer();
    },
    reset() {
      silentTicks = 0;
    },
  };
}
