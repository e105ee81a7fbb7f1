// Runs at the end of the page. It starts the app, or says why the app cannot start.
// The build transpiles it to syntax that old browsers can parse.
import { files } from "./files.js";
import { currentLanguage } from "./languages.js";

const language = currentLanguage();
const messages = language.earlyMessages;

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

/** @param {string} message */
function showFailure(message) {
  document.body.setAttribute("data-state", "error");
  const text = document.getElementById("failure-text");
  if (text) text.textContent = message;
  document.getElementById("failure")?.removeAttribute("hidden");
}

/** Shows a retry button when the app's own script, which normally offers one, fails to load. */
function offerReload() {
  if (document.body.dataset.state === "error") return;
  showFailure(messages["startup.failure.download"]);
  const button = document.createElement("button");
  button.className = "button primary";
  button.textContent = messages["startup.retry"];
  button.onclick = () => location.reload();
  document.getElementById("failure")?.appendChild(button);
}

/**
 * Scripts run in the order in which they are added.
 * @param {string} source A URL, or in lucas.html the code.
 */
function addScript(source) {
  const script = document.createElement("script");
  script.async = false;
  if (files.singleFile) script.textContent = source;
  else script.src = source;
  script.onerror = offerReload;
  document.body.appendChild(script);
}

function startApp() {
  addScript(language.script);
  addScript(files.app);
}

if (!("Reflect" in window && isSupportedBrowser())) showFailure(messages["startup.tooOld"]);
else if (location.protocol === "file:" && !files.singleFile)
  showFailure(messages["startup.openedAsFile"]);
else startApp();
