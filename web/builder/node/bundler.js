// Runs esbuild in web/, with support for the virtual "build:" modules that the build generates.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const WEB = fileURLToPath(new URL("../..", import.meta.url));

/**
 * esbuild's options, and the code of each "build:" module.
 * @typedef {import("esbuild").BuildOptions & {modules: Record<string, string>}} Job
 */

/**
 * @param {Job["modules"]} modules
 * @returns {import("esbuild").Plugin}
 */
function virtualModules(modules) {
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
export function bundle({ modules, ...options }) {
  return build({
    absWorkingDir: WEB,
    bundle: true,
    minify: true,
    charset: "utf8",
    logLevel: "warning",
    plugins: [virtualModules(modules)],
    ...options,
  });
}
