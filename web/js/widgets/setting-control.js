/** The control for a setting, labelled by its `setting.NAME` messages. */

import { CHOICES } from "../storage/settings.js";
import { lookUp, plainText } from "../text/translate.js";
import { choice, toggle } from "./controls.js";

/** @import { SettingName, SettingsStore } from "../storage/settings.js" */

/**
 * Returns the switch or radio group that changes a setting.
 * @param {SettingsStore} store
 * @param {SettingName} name
 */
export function settingControl(store, name) {
  const current = store.values[name];
  /** @param {string | boolean} value */
  const change = (value) => store.change(name, value);
  return typeof current === "boolean"
    ? toggle(labelsOf(name), current, change)
    : settingChoice(name, current, change);
}

/**
 * @param {SettingName} name
 * @param {string} chosen
 * @param {(value: any) => void} onChange
 */
function settingChoice(name, chosen, onChange) {
  const options = CHOICES[name].map((value) => [
    value,
    plainText(lookUp(`setting.${name}.${value}`) ?? ""),
  ]);
  return choice(labelsOf(name), Object.fromEntries(options), chosen, onChange);
}

/** @param {SettingName} name */
function labelsOf(name) {
  const detail = lookUp(`setting.${name}.detail`);
  return {
    label: plainText(lookUp(`setting.${name}`) ?? name),
    detail: detail && plainText(detail),
  };
}
