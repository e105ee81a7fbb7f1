// Writes the types of the messages' placeholders, so that tsc can check every use of a message.
// Usage: node web/builder/node/placeholders.js [--check]
import { readFileSync, writeFileSync } from "node:fs";
import { readCatalogue } from "./messages.js";
import { usesIn } from "./validate-messages.js";

const COMMAND = "node web/builder/node/placeholders.js";
const FILE = new URL("../../js/text/placeholders.d.ts", import.meta.url);
const TYPE_OF_USE = { argument: "Words", select: "Case", card: "string" };

const lines = Object.entries(readCatalogue("en")).flatMap(([key, message]) => {
  // A placeholder's first use gives its type.
  const uses = usesIn(message).reverse();
  const typeOf = (/** @type {string} */ kind) => Reflect.get(TYPE_OF_USE, kind) ?? "number";
  const types = [...new Map(uses.map(({ name, kind }) => [name, typeOf(kind)]))].sort();
  const fields = types.map(([name, type]) => `${name}: ${type}`).join("; ");
  return fields ? [`  "${key}": { ${fields} };\n`] : [];
});
const source = `// Written by \`${COMMAND}\` from web/locales/en.json.
// biome-ignore-all format: one message a line merges cleanly

type Words = string | number | (string | { card: string })[];
type Case = string | boolean;

export type Placeholders = {
${lines.join("")}};
`;

if (!process.argv.includes("--check")) writeFileSync(FILE, source);
else if (readFileSync(FILE, "utf8") !== source) {
  console.error(`web/js/text/placeholders.d.ts is out of date. Run: ${COMMAND}`);
  process.exitCode = 1;
}
