// Bundles scripts and styles with esbuild. Usage: node bundle.js FOLDER < JSON list of jobs
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { compileCatalogue } from "./messages.js";

const WEB = fileURLToPath(new URL("../..", import.meta.url));

/**
 * esbuild's options, the code of each "build:" module, and the language of "build:messages".
 * @typedef {import("esbuild").BuildOptions & {modules: Record<string, string>, language?: string}} Job
 */

/**
 * @param {Job["modules"]} modules
 * @returns {import("esbuild").Plugin}
 */
function supplyModules(modules) {
  return {
    name: "build-modules",
    setup(bundler) {
      bundler.onResolve({ filter: /^build:/ }, ({ path }) =>
        path in modules ? { path, namespace: "build" } : undefined,
      );
      bundler.onLoad({ filter: /./, namespace: "build" }, ({ path }) => ({
        contents: modules[path],
        loader: path.endsWith(".css") ? "css" : "js",
        resolveDir: WEB,
      }));
    },
  };
}

/** @param {Job} job */
function bundle({ modules, language, ...options }) {
  if (language) modules["build:messages"] = compileCatalogue(language);
  return build({
    absWorkingDir: WEB,
    outdir: process.argv[2],
    bundle: true,
    minify: true,
    charset: "utf8",
    logLevel: "warning",
    plugins: [supplyModules(modules)],
    ...options,
  });
}

/** @type {Job[]} */
const jobs = JSON.parse(readFileSync(0, "utf8"));
// esbuild has already printed what is wrong.
await Promise.all(jobs.map(bundle)).catch(() => process.exit(1));
