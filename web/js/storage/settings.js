/** The player's settings. Only those that the player has changed are stored. */

import { parseVersioned, quarantineKey, read, watch, write } from "./local.js";

export const KEY = "settings";
export const VERSION = 1;

/** The values that each setting may take. The first is its default. */
export const CHOICES = /** @type {const} */ ({
  autoplay: [true, false],
  autoComplete: [true, false],
  runs: [false, true],
  safeHome: [false, true],
  tapToSelect: [false, true],
  hintKind: ["winning", "fair"],
  verdict: [false, true],
  theme: ["system", "light", "dark"],
  felt: ["green", "blue", "wine", "slate"],
  back: ["lattice", "rays", "waves", "dots"],
  largePrint: [false, true],
  fourColour: [false, true],
  spreadWaste: [true, false],
  clock: [true, false],
  leftHanded: [false, true],
  sound: [true, false],
  vibration: [true, false],
  ownCourts: [false, true],
  // The game of a first deal. It follows the table, and New deal keeps to the table's game.
  variant: [
    "two-deck",
    "one-deck",
    "limited",
    "forty-thieves",
    "fortunes-favor",
    "blockade",
    "josephine",
  ],
  winnable: [true, false],
  grade: ["any", "easy", "medium", "hard", "expert"],
  seenRunsOffer: [false, true],
  seenSafeHomeOffer: [false, true],
  seenTip: [false, true],
  "seenRule.one-deck": [false, true],
  "seenRule.limited": [false, true],
  "seenRule.forty-thieves": [false, true],
  "seenRule.fortunes-favor": [false, true],
  "seenRule.blockade": [false, true],
  "seenRule.josephine": [false, true],
  seenHomeScreenAdvice: [false, true],
});

/** @typedef {keyof typeof CHOICES} SettingName */
/** @typedef {{readonly [Name in SettingName]: (typeof CHOICES)[Name][number]}} Settings */
/** @typedef {ReturnType<typeof createSettingsStore>} SettingsStore */

/** @param {{onChange(): void, onFailure(): void}} handlers */
export function createSettingsStore({ onChange, onFailure }) {
  const values = /** @type {Settings} */ (valuesOf({}));
  /** Keys that this version does not know are kept. @type {Record<string, unknown>} */
  let chosen = {};
  /** False while unreadable settings, which could not be set aside, must not be written over. */
  let mayWrite = true;

  /** @returns {"damaged" | "newer" | null} What was wrong with the stored settings. */
  function load() {
    watch(KEY, () => {
      const stored = parseVersioned(read(KEY) ?? "", VERSION);
      if (typeof stored !== "string") adopt(stored);
    });
    const text = read(KEY);
    const stored = text === null ? {} : parseVersioned(text, VERSION);
    adopt(typeof stored === "string" ? {} : stored);
    if (typeof stored !== "string") return null;
    mayWrite = quarantineKey(KEY);
    return stored;
  }

  /**
   * @param {SettingName | "language"} name The build, and not `CHOICES`, knows the languages.
   * @param {string | boolean} value
   */
  function change(name, value) {
    // The page changes these by itself, and the player loses nothing if they are not stored.
    const isAutomatic = name === "variant" || name.startsWith("seen");
    if (!store({ ...chosen, [name]: value }) && !isAutomatic) onFailure();
  }

  /**
   * Takes settings from another device, except where this one has made its own choice.
   * @param {Record<string, unknown>} imported
   */
  function merge(imported) {
    const known = Object.entries(imported).filter(([name, value]) => isChoice(name, value));
    if (!store({ ...Object.fromEntries(known), ...chosen })) onFailure();
  }

  function storedSettings() {
    return { ...chosen, version: VERSION };
  }

  /** @param {Record<string, unknown>} next Returns false if the write failed. */
  function store(next) {
    adopt(next);
    return !mayWrite || write(KEY, JSON.stringify(storedSettings()));
  }

  /** @param {Record<string, unknown>} next */
  function adopt(next) {
    chosen = next;
    Object.assign(values, valuesOf(next));
    onChange();
  }

  return { values, load, change, merge, stored: storedSettings };
}

/** @param {Record<string, unknown>} chosen */
function valuesOf(chosen) {
  return Object.fromEntries(
    Object.entries(CHOICES).map(([name, [fallback]]) => [
      name,
      isChoice(name, chosen[name]) ? chosen[name] : fallback,
    ]),
  );
}

/**
 * @param {string} name
 * @param {unknown} value
 */
function isChoice(name, value) {
  /** @type {Record<string, readonly unknown[]>} */
  const choices = CHOICES;
  return Object.hasOwn(choices, name) && Boolean(choices[name]?.includes(value));
}
