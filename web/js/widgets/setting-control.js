/** The switch or choice for a setting, worded by its `setting.NAME` messages. */

import { CHOICES } from "../storage/settings.js";
import { lookUp, spoken } from "../text/translate.js";
import { choice, toggle } from "./controls.js";

/** @import { SettingName, SettingsStore } from "../storage/settings.js" */

/**
 * @param {SettingsStore} store
 * @param {SettingName} name
 */
export function settingControl(store, name) {
  const current = store.values[name];
  /** @param {string | boolean} value */
  const change = (value) => store.change(name, value);
  return typeof current === "boolean"
    ? toggle(wordsOf(name), current, change)
    : settingChoice(name, current, change);
}

/**
 * A setting's values as a choice that need not change the setting, as when Records picks a variant.
 * @param {SettingName} name
 * @param {string} chosen
 * @param {(value: any) => void} onChange
 */
export function settingChoice(name, chosen, onChange) {
  const options = CHOICES[name].map((value) => [
    value,
    spoken(lookUp(`setting.${name}.${value}`) ?? ""),
  ]);
  return choice(wordsOf(name), Object.fromEntries(options), chosen, onChange);
}

/** @param {SettingName} name */
function wordsOf(name) {
  const detail = lookUp(`setting.${name}.detail`);
  return { label: spoken(lookUp(`setting.${name}`) ?? name), detail: detail && spoken(detail) };
}
