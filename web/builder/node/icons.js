// Renders the app's icons from icons/icon.svg. Usage: node icons.js FOLDER
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const read = (/** @type {string} */ path) => readFileSync(new URL(path, import.meta.url));

const rounded = read("../../icons/icon.svg").toString();
// iOS and Android cut their own shape, and Android may keep only a central circle.
const square = rounded.replace(' rx="112"', "");
const maskable = square.replace("scale(1)", "scale(.82)");

/** @type {[name: string, svg: string, pixels: number][]} */
const ICONS = [
  ["icon-192", rounded, 192],
  ["icon-512", rounded, 512],
  ["maskable-512", maskable, 512],
  ["apple-180", square, 180],
];

await initWasm(read("../../node_modules/@resvg/resvg-wasm/index_bg.wasm"));
for (const [name, svg, pixels] of ICONS) {
  const image = new Resvg(svg, { fitTo: { mode: "width", value: pixels } }).render();
  writeFileSync(join(process.argv[2], `${name}.png`), image.asPng());
}
