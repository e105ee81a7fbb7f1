// Reads the catalogues of ICU messages in web/locales, and compiles them.
import { readdirSync, readFileSync } from "node:fs";
import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/lib/compile-module.js";

/** @typedef {Record<string, string>} Catalogue */

export const LOCALES = new URL("../../locales/", import.meta.url);

/** The name of each file in web/locales. */
export function listLanguages() {
  return readdirSync(LOCALES)
    .flatMap((name) => /^([^.]+)\.json$/.exec(name)?.[1] ?? [])
    .sort();
}

/**
 * @param {string} language
 * @returns {Catalogue}
 */
export function readCatalogue(language) {
  return JSON.parse(readFileSync(new URL(`${language}.json`, LOCALES), "utf8"));
}

/**
 * @param {string} language Chooses the plural rules.
 * @param {Catalogue} messages
 * @returns {string} The source of a module. Its imports are relative to web/.
 */
export function compileMessages(language, messages) {
  const format = new MessageFormat(language, {
    returnType: "values",
    // `{name, card}` and `{name, card, genitive}` stay objects, for the page to draw or speak.
    customFormatters: { card: (card, _, form) => ({ card, form }) },
  });
  return compileModule(format, messages).replace(
    '"@messageformat/runtime"',
    '"./js/text/message-runtime.js"',
  );
}
