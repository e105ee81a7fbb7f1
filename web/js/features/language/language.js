/** The language and court-letter settings. A change reloads the page, which keeps the game. */

import { languages } from "../../runtime/languages.js";
import { t, USUAL_COURTS } from "../../text/translate.js";
import { toggle } from "../../widgets/controls.js";
import { html } from "../../widgets/dom.js";
import { storedChoices } from "./stored-choices.js";

/** @param {import("../../game/page.js").Page} page */
export function createLanguage({ settingsStore, archive }) {
  let saveFailed = false;

  /**
   * Stores the game and the setting, then reloads the page.
   * @param {"language" | "ownCourts"} name
   * @param {string | boolean} value
   * @returns {boolean} False if a reload would lose the game or the choice.
   */
  function reloadWith(name, value) {
    saveFailed = false;
    archive.storeTable();
    if (!saveFailed) settingsStore.change(name, value);
    if (saveFailed || storedChoices()[name] !== value) return false;
    const address = new URL(location.href);
    if (name === "language") address.searchParams.delete("lang");
    history.replaceState(history.state, "", address);
    location.reload();
    return true;
  }

  function section() {
    const errorText = html("p", { class: "error-text", role: "alert" });
    const element = html("section", {});

    /** @type {(name: "language" | "ownCourts") => (value: string | boolean) => void} */
    const choose = (name) => (value) => {
      if (reloadWith(name, value)) return;
      errorText.textContent = t("language.cannotSave");
      fill();
    };

    function fill() {
      const { language, ownCourts } = storedChoices();
      const letters = t("language.courts");
      const unbroken = (/** @type {string} */ text) => text.replaceAll(" ", "\u00a0");
      const labels = {
        label: t("language.ownCourts", { letters: unbroken(letters) }),
        detail: t("language.ownCourts.detail", { letters: unbroken(USUAL_COURTS) }),
      };
      const courts = letters === USUAL_COURTS ? "" : toggle(labels, ownCourts, choose("ownCourts"));
      element.replaceChildren(languageMenu(language, choose("language")), courts, errorText);
    }

    fill();
    return element;
  }

  return {
    section,
    onSaveFailure() {
      saveFailed = true;
    },
  };
}

/**
 * @param {string} chosen
 * @param {(code: string) => void} onChange
 */
function languageMenu(chosen, onChange) {
  const options = Object.entries(languages).map(([code, { name }]) =>
    html("option", { value: code, lang: code, selected: code === chosen }, name),
  );
  const automatic = html("option", { value: "" }, t("language.automatic"));
  const menu = html("select", { id: "language" }, automatic, ...options);
  let [committed, isBrowsing] = [menu.value, false];

  function commit() {
    if (menu.value === committed) return;
    committed = menu.value;
    onChange(committed);
  }

  // Each arrow key changes a closed menu, and the page must not reload at every step.
  menu.addEventListener("keydown", ({ key }) => {
    if (key === "Enter") return commit();
    isBrowsing = true;
    setTimeout(() => {
      isBrowsing = false;
    });
  });
  menu.addEventListener("change", () => isBrowsing || commit());
  menu.addEventListener("blur", commit);
  const label = html("label", { for: "language" }, t("language.label"));
  return html("div", { class: "language" }, label, menu);
}
