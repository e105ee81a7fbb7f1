// Writes each language as a script of compiled messages, and as the JSON that it was made from.
// English stands in for any message that is missing or faulty. Usage: node languages.js FOLDER
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./bundler.js";
import { findFaults } from "./message-faults.js";
import { compileMessages, listLanguages, readCatalogue } from "./messages.js";

const ENTRY = `import own from "build:own"; import borrowed from "build:borrowed";
globalThis.lucasMessages = { ...own, ...borrowed };`;

const outdir = join(process.argv[2], "out");
const english = readCatalogue("en");

/** @param {string} language */
function write(language) {
  const catalogue = readCatalogue(language);
  const faults = language === "en" ? new Map() : findFaults(language, catalogue, english);
  /** @type {import("./messages.js").Catalogue} */
  const own = { "language.tag": language, "language.name": language };
  /** @type {import("./messages.js").Catalogue} */
  const borrowed = {};
  for (const [key, words] of Object.entries(english)) {
    if (key.startsWith("glossary.")) continue;
    if (key in catalogue && !faults.has(key)) own[key] = catalogue[key];
    else if (!(key in own)) borrowed[key] = words;
  }
  const count = Object.keys(borrowed).length;
  if (count > 0)
    console.error(
      `English stands in for ${count} of the messages of ${language}. ` +
        `To list them: node web/builder/node/check-language.js ${language}`,
    );
  writeFileSync(join(outdir, `${language}.json`), JSON.stringify({ ...own, ...borrowed }));
  const modules = {
    "build:entry": ENTRY,
    "build:own": compileMessages(language, own),
    "build:borrowed": compileMessages("en", borrowed),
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
