// Runs at the end of the page. It starts the app, or says why the app cannot start.
// The build transpiles it to syntax that old browsers can parse.
import { files } from "./files.js";
import { currentLanguage } from "./languages.js";
import { startupProblem } from "./support.js";

const language = currentLanguage();
const messages = language.earlyMessages;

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

const problem = startupProblem();
if (problem) showFailure(messages[problem]);
else [language.script, files.app].forEach(addScript);
