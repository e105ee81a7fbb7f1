// Prints the body of each language's rules page, as JSON. Usage: node rules.js < JSON
import { readFileSync } from "node:fs";
import { importFromPage, installFakeDom } from "./fake-dom.js";

/**
 * @type {{
 *   courts: Record<string, string>,
 *   pages: {code: string, tag: string, script: string, game: string}[],
 * }}
 */
const site = JSON.parse(readFileSync(0, "utf8"));
const { rulesBody } = await importFromPage("./js/features/help/rules-page.js", site.courts);

const bodies = site.pages.map(({ code, tag, script, game }) => {
  installFakeDom(code, tag, script);
  return [code, String(rulesBody({ ...site, game }))];
});
console.log(JSON.stringify(Object.fromEntries(bodies)));
