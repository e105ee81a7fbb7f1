// Prints the body of each language's rules page, as JSON. Usage: node rules.js < JSON
import { readFileSync } from "node:fs";
import { importFromPage, speak } from "./stand-in-page.js";

/**
 * @type {{
 *   courts: Record<string, string>,
 *   pages: {code: string, tag: string, script: string, game: string}[],
 * }}
 */
const site = JSON.parse(readFileSync(0, "utf8"));
const entry = 'export * from "./js/features/help/rules-page.js"';
const { rulesBody } = await importFromPage(entry, site.courts);

const bodies = site.pages.map(({ code, tag, script, game }) => {
  speak(code, tag, script);
  return [code, String(rulesBody({ ...site, game }))];
});
console.log(JSON.stringify(Object.fromEntries(bodies)));
