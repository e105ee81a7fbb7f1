// Writes each language as a script of compiled messages, and as the JSON that it was made from.
// A message that is missing or faulty falls back to English. Usage: node languages.js FOLDER
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./bundler.js";
import { compileMessages, listLanguages, readCatalogue } from "./messages.js";
import { findFaults } from "./validate-messages.js";

const ENTRY = `import own from "build:own"; import fallback from "build:fallback";
globalThis.lucasMessages = { ...own, ...fallback };`;

const outdir = join(process.argv[2], "out");
const english = readCatalogue("en");

/** @param {string} language */
function write(language) {
  const catalogue = readCatalogue(language);
  const faults = language === "en" ? new Map() : findFaults(language, catalogue, english);
  /** @type {import("./messages.js").Catalogue} */
  const own = { "language.tag": language, "language.name": language };
  /** @type {import("./messages.js").Catalogue} */
  const fallback = {};
  for (const [key, text] of Object.entries(english)) {
    if (key.startsWith("glossary.")) continue;
    if (key in catalogue && !faults.has(key)) own[key] = catalogue[key];
    else if (!(key in own)) fallback[key] = text;
  }
  const count = Object.keys(fallback).length;
  if (count > 0)
    console.error(
      `${count} of the messages of ${language} fall back to English. ` +
        `To list them: node web/builder/node/check-language.js ${language}`,
    );
  writeFileSync(join(outdir, `${language}.json`), JSON.stringify({ ...own, ...fallback }));
  const modules = {
    "build:entry": ENTRY,
    "build:own": compileMessages(language, own),
    "build:fallback": compileMessages("en", fallback),
  };
  return bundle({ entryPoints: { [language]: "build:entry" }, modules, outdir });
}

for (const language of listLanguages()) {
  try {
    await write(language);
  } catch (error) {
    console.error(`web/locales/${language}.json: ${/** @type {Error} */ (error).message}`);
    process.exit(1);
  }
}
