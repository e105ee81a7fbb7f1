/** Synthesised sound effects, and vibration. */

/**
 * Each effect has its notes in hertz, each note's length in seconds, and a vibration pattern in ms.
 */
const EFFECTS = {
  place: { notes: [210], seconds: 0.06, vibration: [6] },
  draw: { notes: [320], seconds: 0.04, vibration: [4] },
  home: { notes: [660], seconds: 0.14, vibration: [8] },
  refuse: { notes: [130, 110], seconds: 0.08, vibration: [12, 50, 12] },
  win: { notes: [523, 659, 784, 1047], seconds: 0.5, vibration: [20, 70, 20, 70, 40] },
};
const VOLUME = 0.06;
const NOTE_GAP = 0.1;
/** A note that cannot start within this time is dropped. */
const LATE_MS = 300;
/** Longer than any effect. */
const QUIET_MS = 3000;
/** Longer than a player thinks about a move. */
const IDLE_MS = 180_000;

/**
 * Creates the function that plays an effect. One audio context lasts while the player is active,
 * because WebKit starts a new one only after a tap, and a drag is none. A running context uses
 * battery, so it is suspended in each pause. It is closed when the player leaves, because on iOS one
 * that was kept while hidden can come back silent.
 * @param {import("../storage/settings.js").Settings} settings
 */
export function createFeedback(settings) {
  /** @type {AudioContext | null} */
  let audio = null;
  let idleTimer = 0;

  /** @param {keyof typeof EFFECTS} name */
  function playFeedback(name) {
    if (!hasUserInteracted() || document.hidden) return;
    if (settings.vibration) navigator.vibrate?.(EFFECTS[name].vibration);
    if (!settings.sound || !("AudioContext" in window)) return;
    if (audio) sound(name);
    // Opening the audio device blocks the page, so let the card's first frame be drawn first.
    else requestAnimationFrame(() => setTimeout(sound, 0, name));
  }

  /** @param {keyof typeof EFFECTS} name */
  async function sound(name) {
    if (document.hidden) return;
    audio ??= new AudioContext();
    const [context, askedAt] = [audio, performance.now()];
    await wake();
    // Notes would pile up in a context that is waiting for a tap, and then all sound at once.
    if (context.state === "running" && performance.now() - askedAt < LATE_MS)
      playNotes(context, EFFECTS[name]);
  }

  /** Runs the context until the next pause in play. Safari may refuse without a user gesture. */
  function wake() {
    if (!audio) return;
    clearTimeout(idleTimer);
    idleTimer = window.setTimeout(rest, QUIET_MS);
    return audio.resume().catch(() => {});
  }

  function rest() {
    audio?.suspend();
    idleTimer = window.setTimeout(close, IDLE_MS);
  }

  function close() {
    clearTimeout(idleTimer);
    audio?.close();
    audio = null;
  }

  for (const type of ["pointerup", "touchend", "keyup"]) addEventListener(type, wake);
  document.addEventListener("visibilitychange", close);
  return { playFeedback };
}

/**
 * @param {AudioContext} context
 * @param {{notes: number[], seconds: number}} effect
 */
function playNotes(context, { notes, seconds }) {
  notes.forEach((frequency, index) => {
    const start = context.currentTime + index * NOTE_GAP;
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.0001, start + seconds);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + seconds);
  });
}

function hasUserInteracted() {
  return navigator.userActivation?.hasBeenActive ?? true;
}
