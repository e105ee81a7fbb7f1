const PATIENCE_SECONDS = 30;

/**
 * Calls `onSilence` when `reset` has not been called for a long while.
 *
 * It counts ticks on a visible page instead of reading the clock, so that a tab that was hidden,
 * frozen or asleep raises no alarm.
 *
 * @param {{onTick: () => void, onSilence: (seconds: number) => void}} handlers
 */
export function startWatchdog({ onTick, onSilence }) {
  let silentTicks = 0;
  const timer = setInterval(() => {
    silentTicks = document.hidden ? 0 : silentTicks + 1;
    if (silentTicks > PATIENCE_SECONDS) onSilence(PATIENCE_SECONDS);
    else if (silentTicks > 0) onTick();
  }, 1000);
  return {
    reset() {
      silentTicks = 0;
    },
    stop: () => clearInterval(timer),
  };
}
