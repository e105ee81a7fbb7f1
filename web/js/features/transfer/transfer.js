/** Export and import: everything that this browser holds, in one file. */

import { asideKeys, keepAside, read } from "../../storage/local.js";
import { refusal } from "../../text/engine-words.js";
import { isoDate, percent } from "../../text/format.js";
import { phrase, t } from "../../text/translate.js";
import { button } from "../../widgets/controls.js";
import { html, setChildren } from "../../widgets/dom.js";
import { drawn } from "../../widgets/phrases.js";

/** @import { Text } from "../../text/translate.js" */

/** A larger file is refused before it is read, since reading it could exhaust a phone. */
const LARGEST_MEGABYTES = 50;

/** @param {import("../../game/page.js").Page} page */
export function createTransfer({
  state,
  settingsStore,
  engine,
  archive,
  actions,
  reportSaveFailure,
}) {
  async function exportEverything() {
    const { saves } = await archive.allGames();
    const aside = asideKeys().flatMap((key) => read(key) ?? []);
    const { text } = await engine.send("export", {
      saves,
      aside,
      settings: settingsStore.stored(),
    });
    if (!text) return;
    const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    html("a", { href, download: `lucas-${isoDate(new Date())}.json` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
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
    const imported = await engine.runJob(
      "import",
      { base64 },
      { onProgress: ({ share }) => onProgress(share) },
    );
    if (!imported) return t("transfer.stopped");
    const { error, records = [], settings = {}, aside = [], current } = imported;
    if (error) return failed(refusal(error));
    const { changed } = await archive.database.keep(records);
    settingsStore.merge(settings);
    if (!aside.map(keepAside).every(Boolean)) reportSaveFailure();
    if (current && changed > 0 && state.own?.length === 0) {
      await actions.changeGame(engine.send("resume", { save: current }));
    }
    return t("transfer.imported", { changed, games: records.length });
  }

  /** @param {() => void} onImported */
  function section(onImported) {
    const outcome = html("p", { role: "status" });
    const picker = html("input", {
      type: "file",
      accept: ".json,application/json,text/plain",
      hidden: true,
    });
    picker.addEventListener("change", async () => {
      const file = picker.files?.[0];
      if (!file) return;
      /** @param {number} share */
      const showProgress = (share) =>
        setChildren(outcome, t("transfer.checking", { share: percent(share) }));
      showProgress(0);
      setChildren(outcome, drawn(await importFile(file, showProgress)));
      picker.value = "";
      onImported();
    });
    const buttons = [
      button(t("transfer.export"), exportEverything),
      button(t("transfer.import"), () => picker.click()),
    ];
    return html(
      "section",
      {},
      html("h3", {}, t("transfer.title")),
      html("div", { class: "actions" }, ...buttons),
      picker,
      outcome,
    );
  }

  return { section, exportAction: { label: t("transfer.export"), run: exportEverything } };
}

/**
 * @param {File} file
 * @returns {Promise<string | null>}
 */
function readBase64(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(file);
  });
}
