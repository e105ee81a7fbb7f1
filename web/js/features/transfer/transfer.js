/** Export and import: everything that this browser holds, in one file. */

import { asideKeys, keepAside, read } from "../../storage/local.js";
import { refusalText } from "../../text/engine-text.js";
import { isoDate, percent } from "../../text/format.js";
import { phrase, sentences, t } from "../../text/translate.js";
import { button } from "../../widgets/controls.js";
import { html, setChildren } from "../../widgets/dom.js";
import { showNotice } from "../../widgets/notices.js";
import { renderText } from "../../widgets/render-text.js";
import { handOver, readBase64 } from "./files.js";

/** @import { Text } from "../../text/translate.js" */

/** A larger file is refused before it is read, since reading it could exhaust a phone. */
const LARGEST_MEGABYTES = 50;

/**
 * @param {import("../../game/page.js").Page} page
 * @param {{progress: {stored(): string | undefined, sync(): Promise<unknown>}}} deps
 */
export function createTransfer(page, { progress }) {
  const { state, settingsStore, engine, archive, actions, reportSaveFailure } = page;
  /** A file that the share sheet refused, because making it outlasted the tap. */
  let ready = /** @type {{file: File, outcome: Text, save: string} | null} */ (null);

  /** @returns {Promise<Text | null>} What happened, or null if the player thought better of it. */
  async function exportEverything() {
    const made = ready?.save === state.save ? ready : await makeFile();
    if (!made) return t("refusal.not_carried_out");
    const result = await handOver(made.file);
    ready = result === "refused" ? made : null;
    return { done: made.outcome, refused: t("transfer.tapAgain"), cancelled: null }[result];
  }

  async function makeFile() {
    const aside = asideKeys().flatMap((key) => read(key) ?? []);
    const settings = settingsStore.stored();
    const {
      text,
      games = 0,
      isWhole,
      save,
    } = await engine.send("export", { aside, settings, progress: progress.stored() });
    if (!text) return null;
    const file = new File([text], `lucas-${isoDate(new Date())}.json`, {
      type: "application/json",
    });
    const outcome = sentences(t("transfer.exported", { games }), !isWhole && t("records.partial"));
    return { file, outcome, save };
  }

  /**
   * Nothing is changed until the engine has checked the whole file.
   * @param {File} file
   * @param {(share: number) => void} onProgress
   * @returns {Promise<Text>} What happened.
   */
  async function importFile(file, onProgress) {
    const failed = (/** @type {Text} */ cause) => phrase("transfer.failed", { cause });
    if (file.size > LARGEST_MEGABYTES * 1e6)
      return failed(t("transfer.tooLarge", { megabytes: LARGEST_MEGABYTES }));
    const base64 = await readBase64(file);
    if (base64 === null) return failed(t("transfer.unreadable"));
    const checked = await engine.runJob(
      "import",
      { base64 },
      { onProgress: ({ share }) => onProgress(share) },
    );
    if (checked?.error) return failed(refusalText(checked.error));
    const merged = checked && (await engine.send("merge"));
    if (!merged || merged.error) return t("transfer.stopped");
    const { games = 0, changed = 0, settings = {}, aside = [], brought, view } = merged;
    settingsStore.merge(settings);
    ready = null;
    if (brought) actions.followVariant(view);
    if (!aside.map(keepAside).every(Boolean)) reportSaveFailure();
    await progress.sync();
    const isKept = await archive.flush();
    return sentences(
      t("transfer.imported", { changed, games }),
      merged.hadProgress && t("transfer.progressMerged"),
      !isKept && t("safekeeping.cannotSave"),
    );
  }

  /** Its buttons, and the line that says how they fared. */
  function controls() {
    const outcome = html("p", { role: "status", class: "transfer-outcome" });
    /** @param {Text | null} words */
    function tell(words) {
      setChildren(outcome, words !== null && renderText(words));
      outcome.scrollIntoView({ block: "nearest" });
    }
    const exportButton = button(t("transfer.export"), async () => tell(await exportEverything()));
    return { outcome, tell, exportButton };
  }

  /** @param {() => Promise<void>} onImported */
  function section(onImported) {
    const { outcome, tell, exportButton } = controls();
    const picker = html("input", {
      type: "file",
      accept: ".json,application/json,text/plain",
      hidden: true,
    });
    picker.addEventListener("change", async () => {
      const file = picker.files?.[0];
      if (!file) return;
      /** @param {number} share */
      const showProgress = (share) => tell(t("transfer.checking", { share: percent(share) }));
      showProgress(0);
      const result = await importFile(file, showProgress);
      picker.value = "";
      await onImported();
      tell(result);
    });
    const buttons = [exportButton, button(t("transfer.import"), () => picker.click())];
    return html(
      "section",
      {},
      html("h3", {}, t("transfer.title")),
      html("div", { class: "actions" }, ...buttons),
      picker,
      outcome,
    );
  }

  async function exportFromNotice() {
    const words = await exportEverything();
    const actions = ready ? [exportAction] : [];
    if (words) showNotice("export", words, { actions, untilMove: true });
  }

  const exportAction = { label: t("transfer.export"), run: exportFromNotice };
  return { section, controls, exportAction };
}
