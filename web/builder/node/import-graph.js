// Prints, as JSON, each module that the entry points reach and the modules that it imports.
// Usage: node import-graph.js ENTRY...   (paths are relative to web/)
import { bundle } from "./bundler.js";

const { metafile } = await bundle({
  entryPoints: process.argv.slice(2),
  modules: {},
  packages: "external",
  external: ["build:*"],
  format: "esm",
  metafile: true,
  // esbuild requires an output folder for several entry points, though nothing is written.
  outdir: "unused",
  write: false,
}).catch(() => process.exit(1)); // esbuild has already printed the error.

const graph = Object.entries(metafile?.inputs ?? {}).map(([path, { imports }]) => [
  path,
  imports.filter((target) => !target.external).map((target) => target.path),
]);
console.log(JSON.stringify(Object.fromEntries(graph)));
