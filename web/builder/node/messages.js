// Compiles a catalogue of ICU messages to a module that needs no other language.
import { readFileSync } from "node:fs";
import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/lib/compile-module.js";

/**
 * @param {string} language The name of a file in web/locales.
 * @returns {Record<string, string>}
 */
export function readCatalogue(language) {
  return JSON.parse(
    readFileSync(new URL(`../../locales/${language}.json`, import.meta.url), "utf8"),
  );
}

/**
 * @param {string} language
 * @returns {string} The module's source. Its imports are relative to web/.
 */
export function compileCatalogue(language) {
  const messages = readCatalogue(language);
  const format = new MessageFormat(messages["language.tag"] ?? language, {
    returnType: "values",
    // `{name, card}` and `{name, card, genitive}` stay objects, for the page to draw or speak.
    customFormatters: { card: (card, _, form) => ({ card, form }) },
  });
  return compileModule(format, messages).replace(
    '"@messageformat/runtime"',
    '"./js/text/message-runtime.js"',
  );
}
