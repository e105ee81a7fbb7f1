/**
 * The languages that the build found in web/locales, by the name of each one's file.
 *
 * @typedef {Extract<keyof typeof import("../../locales/en.json"), `${"startup" | "page"}.${string}`>} EarlyKey
 *
 * @typedef {object} Language
 * @property {string} name Its name in the language itself.
 * @property {string} tag Its default locale, used if the browser names no region.
 * @property {string} script Its messages: the script's URL, or in lucas.html its code.
 * @property {string} [manifest]
 * @property {string} [rules] The URL of its rules page.
 * @property {Record<EarlyKey, string>} earlyMessages Those needed before `script` has run.
 */

/** @type {Record<string, Language>} */
export const languages = JSON.parse(String(document.getElementById("languages")?.textContent));

/** The current language. The page's head sets `<html lang>` before anything else runs. */
export function currentLanguage() {
  return /** @type {Language} */ (languages[document.documentElement.lang]);
}
