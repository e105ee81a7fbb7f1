// Validates catalogues against the English one, and lists their faulty and missing messages.
// Usage: node web/builder/node/check-language.js [LANGUAGE or FILE]...   (default: all of them)
import { existsSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { LOCALES, listLanguages, readCatalogue } from "./messages.js";
import { findFaults } from "./validate-messages.js";

const english = readCatalogue("en");

/** @param {string} name */
function listProblems(name) {
  const language = basename(name, ".json");
  const text = readFileSync(existsSync(name) ? name : new URL(`${language}.json`, LOCALES), "utf8");
  const catalogue = JSON.parse(text);
  const keys = [...text.matchAll(/^\s*"([^"]+)"\s*:/gm)].map(([, key]) => key);
  const duplicates = keys.filter((key, index) => keys.indexOf(key) !== index);
  const faults = [...findFaults(language, catalogue, english)];
  const missing = Object.entries(english).filter(([key]) => !(key in catalogue));
  return [
    ...duplicates.map((key) => `${key}: is written twice`),
    ...faults.flatMap(([key, found]) => found.map((fault) => `${key}: ${fault}`)),
    ...missing.map(([key, text]) => `missing "${key}": ${JSON.stringify(text)},`),
  ];
}

const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : listLanguages()) {
  let lines;
  try {
    lines = listProblems(name);
  } catch (error) {
    lines = [`cannot be read: ${/** @type {Error} */ (error).message}`];
  }
  console.log(`${name}: ${lines.length > 0 ? `${lines.length} to mend` : "complete"}`);
  for (const line of lines) console.log(`  ${line}`);
  if (lines.length > 0) process.exitCode = 1;
}
