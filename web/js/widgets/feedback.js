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
/** Longer than a player thinks about a move. */
const IDLE_MS = 180_000;

/**
 * Creates the function that plays an effect. One audio context lasts while the player is active,
 * because WebKit starts a new one only after a tap, and a drag is none. It is closed when they
 * leave, because it uses battery, and on iOS one that was kept while hidden can come back silent.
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
  function sound(name) {
    if (document.hidden) return;
    // Notes would pile up in a context that is waiting for a tap, and then all sound at once.
    if (audio && audio.state !== "running") return;
    audio ??= new AudioContext();
    const [context, { notes, seconds }] = [audio, EFFECTS[name]];
    notes.forEach((frequency, index) => {
      const start = context.currentTime + index * NOTE_GAP;
      const tone = new OscillatorNode(context, { type: "triangle", frequency });
      const volume = new GainNode(context, { gain: 0 });
      volume.gain
        .setValueAtTime(VOLUME, start)
        .exponentialRampToValueAtTime(0.0001, start + seconds);
      tone.connect(volume).connect(context.destination);
      tone.start(start);
      tone.stop(start + seconds);
    });
    clearTimeout(idleTimer);
    idleTimer = window.setTimeout(close, IDLE_MS);
  }

  function close() {
    clearTimeout(idleTimer);
    audio?.close();
    audio = null;
  }

  // Safari may suspend or interrupt a context until the next user gesture.
  function resumeAudio() {
    if (audio?.state !== "running") audio?.resume().catch(() => {});
  }

  for (const type of ["pointerup", "touchend", "keyup"]) addEventListener(type, resumeAudio);
  document.addEventListener("visibilitychange", close);
  return { playFeedback };
}

function hasUserInteracted() {
  return navigator.userActivation?.hasBeenActive ?? true;
}
