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
const OPEN_AFTER_MS = 300;

/** @param {import("../storage/settings.js").Settings} settings */
export function createFeedback(settings) {
  /** @type {AudioContext | null} */
  let audio = null;

  function open() {
    if (settings.sound && "AudioContext" in window) audio ??= new AudioContext();
  }

  // Browsers start audio only during a gesture, and Safari suspends it again now and then.
  function wake() {
    if (!settings.sound || !hasBeenTouched()) return;
    open();
    if (audio?.state !== "running") audio?.resume().catch(() => {});
  }

  /** @param {keyof typeof FEELS} name */
  function feel(name) {
    const { notes, ring, buzz } = FEELS[name];
    if (settings.vibration && hasBeenTouched()) navigator.vibrate?.(buzz);
    const context = audio;
    if (!settings.sound || context?.state !== "running") return;
    notes.forEach((frequency, index) => {
      const start = context.currentTime + index * NOTE_GAP;
      const tone = new OscillatorNode(context, { type: "triangle", frequency });
      const volume = new GainNode(context, { gain: 0 });
      volume.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.0001, start + ring);
      tone.connect(volume).connect(context.destination);
      tone.start(start);
      tone.stop(start + ring);
    });
  }

  // Opening the sound device holds up the page, so it is done while Python is still starting.
  setTimeout(open, OPEN_AFTER_MS);
  for (const type of ["pointerup", "keyup"]) addEventListener(type, wake);
  return { feel };
}

function hasBeenTouched() {
  return navigator.userActivation?.hasBeenActive ?? true;
}
