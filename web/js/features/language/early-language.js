// Runs in the page's head, before the styles. It chooses the language before any text is shown, and
// preloads its messages alongside the app. The build compiles it to ES2015.
import { currentLanguage, languages } from "../../runtime/languages.js";
import { chooseLanguage, chooseLocale } from "../../text/choose-language.js";
import { storedChoices } from "./stored-choices.js";

const offered = Object.keys(languages);
const stored = storedChoices();
// A rules page names its own language in its links.
const linked = /[?&]lang=([\w-]+)/.exec(location.search)?.[1];
const root = document.documentElement;

root.lang =
  [stored.language, linked].find((code) => code && offered.includes(code)) ??
  chooseLanguage(offered, navigator.languages);

const language = currentLanguage();
root.dataset.locale = chooseLocale(language.tag, navigator.languages);
root.dataset.courts = stored.ownCourts ? "own" : "usual";
document.title = language.earlyMessages["page.title"];
document
  .querySelector("meta[name=description]")
  ?.setAttribute("content", language.earlyMessages["page.description"]);

if (language.manifest) {
  document.querySelector("link[rel=manifest]")?.setAttribute("href", language.manifest);
  const preload = document.createElement("link");
  preload.rel = "preload";
  preload.as = "script";
  preload.href = language.script;
  document.head.appendChild(preload);
}
