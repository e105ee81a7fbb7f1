// What the build supplies to the code that it bundles.

declare module "build:courts" {
  /** The URL of each court figure, by card: "JC" to "KS". */
  const courts: Record<string, string>;
  export default courts;
}

declare module "build:startup-words" {
  /** The `startup.` messages as plain strings, for a browser too old to run the compiled ones. */
  const words: Record<
    Extract<keyof typeof import("../../locales/en.json"), `startup.${string}`>,
    string
  >;
  export default words;
}

/** Pyodide's lock file with no packages in it. Only in the engine's worker. */
declare const PYODIDE_LOCK: string;

/** This version of the site, and each file's integrity hash. Only in the service worker. */
declare const RELEASE: { version: string; files: Record<string, string> };
