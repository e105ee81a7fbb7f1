/** The Settings dialog, and applying the appearance settings. */

import { t } from "../../text/translate.js";
import { openDialog } from "../../widgets/dialog.js";
import { html } from "../../widgets/dom.js";
import { settingControl } from "../../widgets/setting-control.js";

/** @type {[title: Extract<import("../../text/translate.js").Key, `settings.${string}`>, import("../../storage/settings.js").SettingName[]][]} */
const GROUPS = [
  ["settings.playing", ["autoplay", "autoComplete", "runs", "safeHome", "tapToSelect"]],
  ["settings.coach", ["hintKind", "verdict"]],
  [
    "settings.table",
    [
      "theme",
      "felt",
      "back",
      "largePrint",
      "fourColour",
      "spreadWaste",
      "clock",
      "leftHanded",
      "sound",
      "vibration",
    ],
  ],
];

/**
 * Creates the Settings dialog, and the hook that applies the appearance settings.
 * @param {import("../../game/page.js").Page} page
 * @param {{languageSection(): HTMLElement}} deps
 */
export function createSettings({ settings, settingsStore }, { languageSection }) {
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

  function open() {
    const groups = GROUPS.map(([title, names]) =>
      html(
        "section",
        {},
        html("h3", {}, t(title)),
        ...names.map((name) => settingControl(settingsStore, name)),
      ),
    );
    openDialog(t("settings.title"), languageSection(), ...groups);
  }

  /**
   * Passes the appearance settings to the style sheets, as `data-` attributes of the root element.
   */
  function applyAppearance() {
    const { theme, felt, back, fourColour, leftHanded } = settings;
    const isDark = theme === "dark" || (theme === "system" && systemIsDark.matches);
    const appearance = {
      theme: isDark ? "dark" : "light",
      felt,
      back,
      colours: fourColour ? "four" : "two",
      hand: leftHanded ? "left" : "right",
    };
    const { dataset } = document.documentElement;
    for (const [name, value] of Object.entries(appearance))
      if (dataset[name] !== value) dataset[name] = value;
  }

  systemIsDark.addEventListener("change", applyAppearance);
  return { open, onSettings: applyAppearance };
}
