/** The settings, in the groups and order in which they are shown. */

/**
 * @typedef {object} SettingText
 * @property {string} label
 * @property {string} [detail]
 * @property {Record<string, string>} [choices] For a setting that is more than on or off.
 */

/** @type {{title: string, items: Partial<Record<import("../storage/settings.js").SettingName, SettingText>>}[]} */
export const settingGroups = [
  {
    title: "Playing",
    items: {
      autoplay: { label: "Autoplay", detail: "A tap plays the card." },
      autoComplete: {
        label: "Auto complete",
        detail: "Finishes the game once foundation moves alone win.",
      },
      runs: { label: "Move runs", detail: "A shortcut for the single moves through empty piles." },
      safeHome: { label: "Send safe cards home", detail: "Only cards that nothing else can need." },
      tapToSelect: {
        label: "Tap a card, then its place",
        detail: "Choose the place without dragging.",
      },
    },
  },
  {
    title: "Coach",
    items: {
      hintKind: {
        label: "Kind of hint",
        detail: "Winning sees the stock. Fair knows only what you know.",
        choices: { winning: "Winning", fair: "Fair" },
      },
      verdict: {
        label: "Live verdict",
        detail: "Says whether the game can still be won. Counts as help.",
      },
    },
  },
  {
    title: "Table",
    items: {
      theme: { label: "Theme", choices: { system: "System", light: "Light", dark: "Dark" } },
      felt: {
        label: "Felt",
        choices: { green: "Green", blue: "Blue", wine: "Wine", slate: "Slate" },
      },
      back: {
        label: "Card back",
        choices: { lattice: "Lattice", rays: "Rays", waves: "Waves", dots: "Dots" },
      },
      fourColour: { label: "Four-colour deck", detail: "Green clubs and blue diamonds." },
      leftHanded: { label: "Left-handed", detail: "Puts the stock on the left." },
      sound: { label: "Sound" },
      vibration: { label: "Vibration", detail: "On devices that have it." },
    },
  },
];
