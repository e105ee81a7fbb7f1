// Renders the app's icons from icons/icon.svg. Usage: node icons.js FOLDER
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { renderPng } from "./png.js";

const rounded = readFileSync(new URL("../../icons/icon.svg", import.meta.url), "utf8");
// iOS and Android apply their own mask, and Android may keep only a central circle.
const square = rounded.replace(' rx="112"', "");
const maskable = square.replace("scale(1)", "scale(.82)");

/** @type {[name: string, svg: string, pixels: number][]} */
const ICONS = [
  ["icon-192", rounded, 192],
  ["icon-512", rounded, 512],
  ["maskable-512", maskable, 512],
  ["apple-180", square, 180],
];

for (const [name, svg, pixels] of ICONS)
  writeFileSync(join(process.argv[2], "out", `${name}.png`), renderPng(svg, pixels));
