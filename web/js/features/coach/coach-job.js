/** Runs one of the coach's jobs, showing its progress and a Cancel button on the message line. */

import { t } from "../../text/translate.js";

/** @import { Progress, Requests } from "../../engine/protocol.js" */

/**
 * Says that the coach is starting, if the engine is still loading.
 * @param {import("../../game/page.js").Page} page
 * @returns {() => void} Removes the message.
 */
export function sayIfStarting({ state, messageLine }) {
  if (state.engine !== "loading") return () => {};
  return messageLine.say(t("coach.starting"), { stay: true });
}

/**
 * @template {"hint" | "findLosingMove"} Name
 * @param {import("../../game/page.js").Page} page
 * @param {Name} name
 * @param {Requests[Name]} fields
 * @param {object} options
 * @param {(progress: Progress[Name]) => string | null} options.describe Null leaves the line alone.
 * @param {() => boolean} [options.isWanted]
 */
export async function runCoachJob(page, name, fields, { describe, isWanted }) {
  const { state, engine, messageLine } = page;
  let isShown = state.engine === "loading";
  let clearMessage = sayIfStarting(page);
  const action = { label: t("coach.cancel"), run: () => engine.send("cancel") };

  /** @param {Progress[Name]} progress */
  function onProgress(progress) {
    const text = describe(progress);
    if (text) clearMessage = messageLine.say(text, { action, stay: true, silent: isShown });
    isShown = Boolean(text);
  }

  const result = await engine.runJob(name, fields, { onProgress, isWanted });
  clearMessage();
  return result;
}
