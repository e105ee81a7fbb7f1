/**
 * Where the build put the game's parts. In lucas.html each URL is a data URL.
 *
 * @typedef {import("./protocol.js").PartFile} PartFile
 *
 * @typedef {object} BuildFiles
 * @property {boolean} singleFile
 * @property {string} version The release, as in pyproject.toml.
 * @property {string | null} source The address of the repository, if the build was given one.
 * @property {{wheel: string, site: string} | null} downloads The URLs of the Python wheel and of a
 *   zip of the site, if they are published with it.
 * @property {string} app The page's script: its URL, or in lucas.html its code.
 * @property {PartFile} worker
 * @property {PartFile} glue Pyodide's JavaScript half.
 * @property {PartFile} interpreter
 * @property {PartFile} library
 * @property {PartFile} wheel
 */

/** @type {BuildFiles} */
export const files = JSON.parse(String(document.getElementById("build-files")?.textContent));
