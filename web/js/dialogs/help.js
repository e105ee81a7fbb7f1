/** How to play, and the list of keys. */

import { stillCard } from "../board/faces.js";
import { html } from "../dom.js";
import { send } from "../game/engine.js";
import { isSingleFile } from "../runtime/offline.js";
import { text } from "../text/en.js";
import { withSuits } from "../ui/messages.js";
import { openDialog } from "./dialog.js";

/** @typedef {import("../types.js").Variant} Variant */

export async function openHelp() {
  const words = text.help;
  const topics = words.topics.map(({ title, paragraphs, pictures = [] }) =>
    section(
      title,
      ...paragraphs.map((paragraph) => html("p", {}, paragraph)),
      pictures.length > 0 && html("div", { class: "pictures" }, ...pictures.map(picture)),
    ),
  );
  const odds = html("div", {});
  const notices =
    !isSingleFile &&
    html("a", { class: "button quiet", href: "notices.txt", target: "_blank" }, words.notices);
  openDialog(
    words.title,
    ...topics,
    section(words.oddsTitle, odds, html("p", {}, words.grading)),
    section(words.keysTitle, keyList()),
    html("section", {}, html("small", {}, words.credits), notices),
  );
  /** @type {{catalogue?: Record<Variant, import("../types.js").Survey>}} */
  const { catalogue } = await send({ do: "catalogue" });
  for (const [variant, survey] of Object.entries(catalogue ?? {})) {
    odds.append(html("p", {}, words.odds(text.variants[/** @type {Variant} */ (variant)], survey)));
  }
}

export function openKeys() {
  openDialog(text.help.keysTitle, keyList());
}

/**
 * @param {string} title
 * @param {import("../dom.js").Child[]} content
 */
function section(title, ...content) {
  return html("section", {}, html("h3", {}, title), ...content);
}

/** @param {import("../text/help.js").Picture} shown */
function picture({ piles, caption }) {
  const drawn = piles.map((cards) => html("div", { class: "still-pile" }, ...cards.map(stillCard)));
  return html(
    "figure",
    {},
    html("div", { class: "felt" }, ...drawn),
    html("figcaption", {}, ...withSuits(caption)),
  );
}

function keyList() {
  const rows = text.help.keys.map(([key, does]) =>
    html("div", {}, html("dt", {}, html("kbd", {}, key)), html("dd", {}, does)),
  );
  return html("dl", { class: "keys" }, ...rows);
}
