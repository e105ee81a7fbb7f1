/** The Settings dialog, and applying the appearance settings. */

import { t } from "../../text/translate.js";
import { disclosure, toggle } from "../../widgets/controls.js";
import { openDialog } from "../../widgets/dialog.js";
import { html } from "../../widgets/dom.js";
import { settingControl } from "../../widgets/setting-control.js";
import { autoplayGroup } from "./autoplay-group.js";

/**
 * Creates the Settings dialog, and the hook that applies the appearance settings.
 * @param {import("../../game/page.js").Page} page
 * @param {{languageSection(): HTMLElement}} deps
 */
export function createSettings({ state, settings, settingsStore }, { languageSection }) {
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

  /** A setting that can have no effect, in this game or on this device, is left out. */
  function open() {
    /** @param {import("../../storage/settings.js").SettingName} name */
    const control = (name) => settingControl(settingsStore, name);
    const hasWaste = !state.view || "waste" in state.view.places;
    const canVibrate = "vibrate" in navigator && navigator.maxTouchPoints > 0;
    openDialog(
      t("settings.title"),
      languageSection(),
      group(
        t("settings.playing"),
        autoplayGroup(settingsStore),
        control("autoComplete"),
        !state.view?.runsMove && control("runs"),
        control("safeHome"),
      ),
      group(t("settings.coach"), peekSwitch(), control("verdict")),
      group(
        t("settings.table"),
        control("largePrint"),
        control("fourColour"),
        hasWaste && control("spreadWaste"),
        control("clock"),
        control("leftHanded"),
        control("sound"),
        canVibrate && control("vibration"),
        disclosure(t("settings.colours"), control("theme"), control("felt"), control("back")),
      ),
    );
  }

  function peekSwitch() {
    const labels = { label: t("settings.peek"), detail: t("settings.peek.detail") };
    return toggle(labels, settings.hintKind === "winning", (mayPeek) =>
      settingsStore.change("hintKind", mayPeek ? "winning" : "fair"),
    );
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

/**
 * @param {string} title
 * @param {import("../../widgets/dom.js").Child[]} controls
 */
function group(title, ...controls) {
  return html("section", {}, html("h3", {}, title), ...controls);
}
