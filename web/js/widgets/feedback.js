/** Quiet sounds, made on the spot, and vibration. */

/** Each is a list of notes in hertz, how long each rings in seconds, and a buzz in milliseconds. */
const FEELS = {
  place: { notes: [210], ring: 0.06, buzz: [6] },
  draw: { notes: [320], ring: 0.04, buzz: [4] },
  home: { notes: [660], ring: 0.14, buzz: [8] },
  refuse: { notes: [130, 110], ring: 0.08, buzz: [12, 50, 12] },
  win: { notes: [523, 659, 784, 1047], ring: 0.5, buzz: [20, 70, 20, 70, 40] },
};
const VOLUME = 0.06;
const NOTE_GAP = 0.1;
const IDLE_MS = 2500;

/**
 * A running audio context costs battery, and on iOS one that was kept while hidden can come back
 * silent. So there is one only from a sound until the next pause in play.
 * @param {import("../storage/settings.js").Settings} settings
 */
export function createFeedback(settings) {
  /** @type {AudioContext | null} */
  let audio = null;
  let idleTimer = 0;

  /** @param {keyof typeof FEELS} name */
  function feel(name) {
    if (!hasBeenTouched() || document.hidden) return;
    if (settings.vibration) navigator.vibrate?.(FEELS[name].buzz);
    if (!settings.sound || !("AudioContext" in window)) return;
    if (audio) sound(name);
    // Opening the sound device holds up the page, so the card's first frame goes before it.
    else requestAnimationFrame(() => setTimeout(sound, 0, name));
  }

  /** @param {keyof typeof FEELS} name */
  function sound(name) {
    if (document.hidden) return;
    audio ??= new AudioContext();
    const [context, { notes, ring }] = [audio, FEELS[name]];
    notes.forEach((frequency, index) => {
      const start = context.currentTime + index * NOTE_GAP;
      const tone = new OscillatorNode(context, { type: "triangle", frequency });
      const volume = new GainNode(context, { gain: 0 });
      volume.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.0001, start + ring);
      tone.connect(volume).connect(context.destination);
      tone.start(start);
      tone.stop(start + ring);
    });
    clearTimeout(idleTimer);
    idleTimer = window.setTimeout(close, IDLE_MS);
  }

  function close() {
    clearTimeout(idleTimer);
    audio?.close();
    audio = null;
  }

  // Safari may hold a context back, or interrupt it, until the next gesture.
  function wake() {
    if (audio?.state !== "running") audio?.resume().catch(() => {});
  }

  for (const type of ["pointerup", "keyup"]) addEventListener(type, wake);
  document.addEventListener("visibilitychange", close);
  return { feel };
}

function hasBeenTouched() {
  return navigator.userActivation?.hasBeenActive ?? true;
}
