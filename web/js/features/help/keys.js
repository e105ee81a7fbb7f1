/** The list of keys in Help. */

import { t } from "../../text/translate.js";
import { html } from "../../widgets/dom.js";

/** @import { PlainKey } from "./topics.js" */

/** @type {readonly [key: PlainKey, does: PlainKey][]} */
const KEYS = [
  ["keys.arrows", "keys.arrows.does"],
  ["keys.ends", "keys.ends.does"],
  ["keys.enter", "keys.enter.does"],
  ["keys.space", "keys.space.does"],
  ["keys.run", "keys.run.does"],
  ["keys.escape", "keys.escape.closes"],
  ["keys.home", "keys.home.does"],
  ["keys.safe", "keys.safe.does"],
  ["keys.finish", "keys.finish.does"],
  ["keys.draw", "keys.draw.does"],
  ["keys.undo", "keys.undo.does"],
  ["keys.redo", "keys.redo.does"],
  ["keys.hint", "keys.hint.does"],
  ["keys.legal", "keys.legal.does"],
  ["keys.related", "keys.related.does"],
  ["keys.waste", "keys.waste.does"],
  ["keys.deal", "keys.deal.does"],
  ["keys.list", "keys.list.does"],
];

/** @param {{hasWaste: boolean}} game */
export function keyList({ hasWaste }) {
  const rows = KEYS.map(([key, does]) => {
    const action = key === "keys.waste" && !hasWaste ? t("keys.stock.does") : t(does);
    return html("div", {}, html("dt", {}, html("kbd", {}, t(key))), html("dd", {}, action));
  });
  return html("dl", { class: "keys" }, ...rows);
}
