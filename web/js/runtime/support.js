// Finds out whether the game can run here. The build transpiles it for browsers too old to run it.
import { files } from "./files.js";

/** Returns the key of the message that says why the game cannot start, or null if it can. */
export function startupProblem() {
  if (!("Reflect" in window && isSupportedBrowser())) return "startup.tooOld";
  return location.protocol === "file:" && !files.singleFile ? "startup.openedAsFile" : null;
}

function isSupportedBrowser() {
  const required = ["WebAssembly", "Worker", "HTMLDialogElement", "PointerEvent", "ResizeObserver"];
  if (files.singleFile) required.push("DecompressionStream");
  return (
    required.every((name) => Reflect.get(window, name)) &&
    "animate" in Element.prototype &&
    CSS.supports("width", "1cqw") &&
    CSS.supports("height", "1dvh") &&
    CSS.supports("selector(:has(a))") &&
    hasLookbehind()
  );
}

/** A proxy for static blocks, which Pyodide's script uses. Safari gained both in 16.4. */
function hasLookbehind() {
  try {
    // biome-ignore lint/complexity/useRegexLiterals: a literal would stop this script from parsing
    return new RegExp("(?<=a)b").test("ab");
  } catch {
    return false;
  }
}
