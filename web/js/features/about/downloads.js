/** The copies of the game that the site offers. */

import { files } from "../../runtime/files.js";
import { isHomeScreenApp } from "../../runtime/offline.js";
import { t } from "../../text/translate.js";
import { optionButton } from "../../widgets/controls.js";
import { html } from "../../widgets/dom.js";
import { canDownload, saveFile } from "../../widgets/save-file.js";

/** Returns the section that offers lucas.html, and the two packages if the site has them. */
export function downloadList() {
  const outcome = html("p", { role: "status" });

  /**
   * @param {"singleFile" | "site" | "wheel"} kind
   * @param {string} url
   */
  function offer(kind, url) {
    const [label, detail] = [t(`about.${kind}`), t(`about.${kind}.detail`)];
    const name = url.slice(url.lastIndexOf("/") + 1);
    const needsShareSheet = isHomeScreenApp() || (!canDownload() && "canShare" in navigator);
    if (needsShareSheet) return optionButton(label, detail, fetchAndSave(url, name, outcome));
    const link = { class: "option", href: url, download: name };
    return html("a", link, label, " ", html("small", {}, detail));
  }

  const { downloads } = files;
  return html(
    "section",
    { class: "downloads" },
    html("h3", {}, t("about.downloads")),
    html(
      "div",
      { class: "menu" },
      offer("singleFile", "lucas.html"),
      downloads && offer("site", downloads.site),
      downloads && offer("wheel", downloads.wheel),
    ),
    outcome,
  );
}

/**
 * Returns a button's action. It keeps the file, since fetching it may outlast the tap.
 * @param {string} url
 * @param {string} name
 * @param {HTMLElement} outcome
 */
function fetchAndSave(url, name, outcome) {
  /** @type {File | null} */
  let file = null;
  let isFetching = false;

  /** @param {string} text */
  function show(text) {
    outcome.textContent = text;
    outcome.scrollIntoView({ block: "nearest" });
  }

  return async () => {
    if (isFetching) return;
    if (!file) {
      show(t("loading.download"));
      isFetching = true;
      file = await fetchFile(url, name).catch(() => null);
      isFetching = false;
    }
    // The player may have closed the dialog and gone on playing.
    if (!outcome.isConnected) return;
    if (!file) return show(t("about.downloadFailed"));
    const result = await saveFile(file);
    show(result === "saved" || result === "cancelled" ? "" : t(`saveFile.${result}`));
  };
}

/**
 * @param {string} url
 * @param {string} name
 */
async function fetchFile(url, name) {
  const response = await fetch(url);
  if (!response.ok) return null;
  const content = await response.blob();
  return new File([content], name, { type: content.type });
}
