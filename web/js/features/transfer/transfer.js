/** Export and import: everything that this browser holds, in one file. */

import { readFromTab, writeToTab } from "../../storage/tab.js";
import { percent } from "../../text/format.js";
import { t } from "../../text/translate.js";
import { button } from "../../widgets/controls.js";
import { html, setChildren } from "../../widgets/dom.js";
import { showNotice } from "../../widgets/notices.js";
import { renderText } from "../../widgets/render-text.js";
import { saveFile } from "../../widgets/save-file.js";
import { exportFile } from "./exporting.js";
import { importFile } from "./importing.js";

/** @import { Text } from "../../text/translate.js" */
/** @typedef {(variant?: string | null) => Promise<void>} OnImported */

/** Each change of the progress repaints the dialog, and is read out by a screen reader. */
const PROGRESS_STEPS = 10;
/** Set in the tab's storage during an import, so that a reload knows that it cut one short. */
const IMPORTING_KEY = "importing";

/**
 * @param {import("../../game/page.js").Page} page
 * @param {{progress: {stored(): string | undefined, sync(): Promise<unknown>}}} deps
 */
export function createTransfer(page, { progress }) {
  const { state } = page;
  /** A file that the share sheet refused, because making it took too long after the tap. */
  let ready = /** @type {{file: File, outcome: Text, save: string} | null} */ (null);
  /** The section made last. @type {ReturnType<typeof controls> & {onImported: OnImported} | null} */
  let latestSection = null;
  /** @type {Promise<Text | null> | null} */
  let exporting = null;
  let imports = Promise.resolve();

  /** A second press while the file is being made joins the first. */
  function exportEverything() {
    exporting ??= makeAndSave().finally(() => {
      exporting = null;
    });
    return exporting;
  }

  /** @returns {Promise<Text | null>} What happened, or null if the player cancelled. */
  async function makeAndSave() {
    const made = ready?.save === state.save ? ready : await exportFile(page, progress.stored());
    if (!made) return t("refusal.not_carried_out");
    const result = await saveFile(made.file);
    ready = result === "tapAgain" ? made : null;
    if (result === "cancelled") return null;
    return result === "saved" ? made.outcome : t(`saveFile.${result}`);
  }

  /**
   * The import goes on if the dialog is closed, and then reports in a notice.
   * @param {File} file
   */
  async function importAndReport(file) {
    const openSection = () => (latestSection?.outcome.isConnected ? latestSection : null);
    let shownShare = -1;
    /** @param {number} exactShare */
    function onProgress(exactShare) {
      const share = Math.floor(exactShare * PROGRESS_STEPS) / PROGRESS_STEPS;
      if (share > shownShare)
        openSection()?.show(t("transfer.importing", { share: percent(share) }));
      shownShare = share;
    }
    onProgress(0);
    const handlers = { onProgress, syncProgress: progress.sync };
    writeToTab(IMPORTING_KEY, "true");
    const { outcome, variant } = await importFile(page, file, handlers);
    writeToTab(IMPORTING_KEY, null);
    ready = null;
    await openSection()?.onImported(variant);
    const section = openSection();
    if (section) section.show(outcome);
    else showNotice("import", outcome);
  }

  /** Returns the Export button, and the line that says what happened. */
  function controls() {
    const outcome = html("p", { role: "status", class: "transfer-outcome" });
    /** @param {Text | null} text */
    function show(text) {
      setChildren(outcome, text !== null && renderText(text));
      outcome.scrollIntoView({ block: "nearest" });
    }
    const exportButton = button(t("transfer.export"), async () => {
      show(t("transfer.exporting"));
      show(await exportEverything());
      // A new `data-meaning` makes stray-taps.js ignore the rest of a double tap, which would save
      // the file again.
      if (!ready) exportButton.toggleAttribute("data-meaning");
    });
    return { outcome, show, exportButton };
  }

  /** @param {OnImported} onImported Given a variant in which games have arrived. */
  function section(onImported) {
    latestSection = { ...controls(), onImported };
    const picker = html("input", {
      type: "file",
      accept: ".json,application/json,text/plain",
      hidden: true,
    });
    picker.addEventListener("change", () => {
      const file = picker.files?.[0];
      if (file) imports = imports.then(() => importAndReport(file));
      picker.value = "";
    });
    const importButton = button(t("transfer.import"), () => picker.click());
    return html(
      "section",
      {},
      html("h3", {}, t("transfer.title")),
      html("small", {}, t("transfer.about")),
      html("div", { class: "actions" }, latestSection.exportButton, importButton),
      picker,
      latestSection.outcome,
    );
  }

  async function exportFromNotice() {
    const clearMessage = page.messageLine.say(t("transfer.exporting"), { stay: true });
    const text = await exportEverything();
    clearMessage();
    const actions = ready ? [exportAction] : [];
    if (text) showNotice("export", text, { actions, untilMove: true });
  }

  function onStart() {
    if (readFromTab(IMPORTING_KEY)) showNotice("import", t("transfer.stopped"));
    writeToTab(IMPORTING_KEY, null);
  }

  const exportAction = { label: t("transfer.export"), run: exportFromNotice };
  return { section, controls, exportAction, onStart };
}
