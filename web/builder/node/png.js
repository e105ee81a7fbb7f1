// Renders SVG to PNG. resvg is pinned WebAssembly, so every machine gets the same bytes.
import { readFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const FONT = "@fontsource/barlow-condensed/files/barlow-condensed-latin-600-normal.woff2";

/** @param {string} path */
const fromPackage = (path) => readFileSync(new URL(`../../node_modules/${path}`, import.meta.url));

await initWasm(fromPackage("@resvg/resvg-wasm/index_bg.wasm"));

/**
 * @param {string} svg
 * @param {number} width In pixels.
 */
export function renderPng(svg, width) {
  const font = { fontBuffers: [fromPackage(FONT)] };
  return new Resvg(svg, { fitTo: { mode: "width", value: width }, font }).render().asPng();
}
