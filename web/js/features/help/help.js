/** How to play, and the list of keys. */

import { stillCard } from "../../board/faces.js";
import { isSingleFile } from "../../runtime/offline.js";
import { CHOICES } from "../../storage/settings.js";
import { variantName } from "../../text/engine-words.js";
import { percent } from "../../text/format.js";
import { lookUp, t } from "../../text/translate.js";
import { button, menuItem } from "../../widgets/controls.js";
import { closing, openDialog } from "../../widgets/dialog.js";
import { html } from "../../widgets/dom.js";
import { drawn } from "../../widgets/phrases.js";
import { KEYS, ODDS, TOPICS } from "./topics.js";

/**
 * @param {import("../../game/page.js").Page} page
 * @param {{lesson: import("../../widgets/controls.js").Action}} needs
 */
export function createHelp({ engine }, { lesson }) {
  async function open() {
    const topics = TOPICS.map(({ title, paragraphs, pictures = [] }) =>
      section(
        t(title),
        ...paragraphs.map((paragraph) => html("p", {}, t(paragraph))),
        pictures.length > 0 && html("div", { class: "pictures" }, ...pictures.map(picture)),
      ),
    );
    const odds = html("div", {});
    const notices =
      !isSingleFile &&
      html(
        "a",
        { class: "button quiet", href: "notices.txt", target: "_blank" },
        t("help.notices"),
      );
    openDialog(
      t("help.title"),
      html("div", { class: "actions" }, button(lesson.label, closing(lesson.run), "primary")),
      ...topics,
      section(t("help.odds"), odds, ...ODDS.map((paragraph) => html("p", {}, t(paragraph)))),
      section(t("keys.title"), keyList()),
      html("section", {}, html("small", {}, t("help.credits")), notices),
    );
    const { catalogue } = await engine.send("catalogue");
    for (const variant of CHOICES.variant) {
      const survey = catalogue?.[variant];
      if (survey) odds.append(html("p", {}, describeSurvey(variantName(variant), survey)));
    }
  }

  return {
    menuItem: menuItem("help", t("help.title"), open),
    keysMenuItem: menuItem("keys", t("keys.title"), () => openDialog(t("keys.title"), keyList())),
  };
}

/**
 * @param {string} variant
 * @param {import("../../engine/protocol.js").Summary} survey
 */
function describeSurvey(variant, { deals, winnable, low, high, budget }) {
  if (budget) return t("help.odds.brief", { variant, deals, winnable, budget });
  const shares = {
    share: percent(winnable / deals, 2),
    low: percent(low, 2),
    high: percent(high, 2),
  };
  return t("help.odds.proved", { variant, deals, ...shares });
}

/**
 * @param {string} title
 * @param {import("../../widgets/dom.js").Child[]} content
 */
function section(title, ...content) {
  return html("section", {}, html("h3", {}, title), ...content);
}

/** @param {import("./topics.js").Picture} shown */
function picture({ piles, caption, card }) {
  const stacks = piles.map((cards) =>
    html("div", { class: "still-pile" }, ...cards.map(stillCard)),
  );
  const words = drawn(lookUp(caption, { card }) ?? "");
  return html(
    "figure",
    {},
    html("div", { class: "felt" }, ...stacks),
    html("figcaption", {}, words),
  );
}

function keyList() {
  const rows = KEYS.map(([key, does]) =>
    html("div", {}, html("dt", {}, html("kbd", {}, t(key))), html("dd", {}, t(does))),
  );
  return html("dl", { class: "keys" }, ...rows);
}
