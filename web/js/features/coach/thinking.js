/** A job of the coach's, with a sign that it is going on and a way to stop it. */

import { t } from "../../text/translate.js";

/** @import { Progress, Requests } from "../../engine/protocol.js" */

/**
 * @template {"hint" | "findLosingMove"} Name
 * @param {import("../../game/page.js").Page} page
 * @param {Name} name
 * @param {Requests[Name]} fields
 * @param {object} how
 * @param {(progress: Progress[Name]) => string | null} how.words Null if it has said its own.
 * @param {() => boolean} [how.isWanted]
 */
export async function think({ state, engine, messageLine }, name, fields, { words, isWanted }) {
  let isShown = state.engine === "loading";
  let withdraw = () => {};
  const action = { label: t("coach.cancel"), run: () => engine.send("cancel") };

  /** @param {Progress[Name]} progress */
  function onProgress(progress) {
    const text = words(progress);
    if (text) withdraw = messageLine.say(text, { action, stay: true, silent: isShown });
    isShown = Boolean(text);
  }

  if (isShown) withdraw = messageLine.say(t("coach.starting"), { stay: true });
  const result = await engine.runJob(name, fields, { onProgress, isWanted });
  withdraw();
  return result;
}
