/** Hands the settings that are about looks to the stylesheet. */

import { settings, settingsChanged } from "../storage/settings.js";

export function setUpAppearance() {
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  function apply() {
    const { theme, felt, back, fourColour, leftHanded } = settings;
    const isDark = theme === "dark" || (theme === "system" && systemIsDark.matches);
    const looks = {
      theme: isDark ? "dark" : "light",
      felt,
      back,
      colours: fourColour ? "four" : "two",
      hand: leftHanded ? "left" : "right",
    };
    const { dataset } = document.documentElement;
    for (const [name, value] of Object.entries(looks))
      if (dataset[name] !== value) dataset[name] = value;
  }
  systemIsDark.addEventListener("change", apply);
  settingsChanged.on(apply);
}
