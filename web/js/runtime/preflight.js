// The first script to run. It starts the app, or says why the app cannot start.
// The build lowers it to syntax that old browsers can parse.
import words from "build:startup-words";
import { files } from "./files.js";
import { spawnEarlyWorker } from "./spawn.js";

function isModern() {
  const needs = ["WebAssembly", "Worker", "HTMLDialogElement", "PointerEvent", "ResizeObserver"];
  if (files.singleFile) needs.push("DecompressionStream");
  return (
    needs.every((name) => Reflect.get(window, name)) &&
    "animate" in Element.prototype &&
    CSS.supports("width", "1cqw") &&
    CSS.supports("height", "1dvh") &&
    hasLookbehind()
  );
}

/** Pyodide's script has static blocks, which Safari gained in 16.4 along with this. */
function hasLookbehind() {
  try {
    // biome-ignore lint/complexity/useRegexLiterals: a literal would stop this script from parsing
    return new RegExp("(?<=a)b").test("ab");
  } catch {
    return false;
  }
}

/** @param {string} message */
function refuse(message) {
  document.body.setAttribute("data-state", "error");
  const text = document.getElementById("failure-text");
  if (text) text.textContent = message;
  document.getElementById("failure")?.removeAttribute("hidden");
}

/** The app would offer a retry, but it is the part that did not arrive. */
function offerReload() {
  refuse(words["startup.failure.download"]);
  const button = document.createElement("button");
  button.className = "button primary";
  button.textContent = words["startup.retry"];
  button.onclick = () => location.reload();
  document.getElementById("failure")?.appendChild(button);
}

function startApp() {
  const script = document.createElement("script");
  script.type = "module";
  if (files.singleFile) script.textContent = files.app;
  else script.src = files.app;
  script.onerror = offerReload;
  document.body.appendChild(script);
  if (!files.singleFile) spawnEarlyWorker();
}

if (!("Reflect" in window && isModern())) refuse(words["startup.tooOld"]);
else if (location.protocol === "file:" && !files.singleFile) refuse(words["startup.openedAsFile"]);
else startApp();
