/** The settings dialog. */

import { html } from "../dom.js";
import { changeSetting, settings } from "../storage/settings.js";
import { text } from "../text/en.js";
import { choice, toggle } from "../ui/controls.js";
import { openDialog } from "./dialog.js";

/** @typedef {import("../storage/settings.js").SettingName} SettingName */

export function openSettings() {
  const groups = text.settings.groups.map(({ title, items }) => {
    const controls = Object.entries(items).map(([name, words]) =>
      settingControl(/** @type {SettingName} */ (name), words),
    );
    return html("section", {}, html("h3", {}, title), ...controls);
  });
  openDialog(text.settings.title, ...groups);
}

/**
 * @param {SettingName} name
 * @param {import("../text/settings.js").SettingText} words
 */
export function settingControl(name, words) {
  /** @param {string | boolean} value */
  const change = (value) => changeSetting(name, value);
  const current = settings[name];
  return words.choices
    ? choice(words, words.choices, String(current), change)
    : toggle(words, Boolean(current), change);
}
