// What the build supplies to the code that it bundles.

declare module "build:courts" {
  /** The URL of each court figure, by card: "JC" to "KS". */
  const courts: Record<string, string>;
  export default courts;
}

/** Pyodide's lock file with no packages in it. Only in the engine's worker. */
declare const PYODIDE_LOCK: string;

/** The site's version, each file's integrity hash, and the pages. Only in the service worker. */
declare const RELEASE: { version: string; files: Record<string, string>; pages: string[] };
