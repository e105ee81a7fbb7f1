/** How to play: one screen of rules for the game on the table, and further topics folded below. */

import { OPENINGS } from "../../board/game-picture.js";
import { files } from "../../runtime/files.js";
import { currentLanguage } from "../../runtime/languages.js";
import { variantName } from "../../text/engine-text.js";
import { t } from "../../text/translate.js";
import { button, disclosure, menuItem } from "../../widgets/controls.js";
import { closeThen, openDialog } from "../../widgets/dialog.js";
import { html } from "../../widgets/dom.js";
import { pictureRow, surveyItems, topicContent, topicSection } from "./article.js";
import { keyList } from "./keys.js";
import { BUILDING_PICTURES, GAME_TOPICS, QUESTIONS, SHORT_RULES, TOPICS } from "./topics.js";

/** @import { Topic, Variant } from "./topics.js" */

/**
 * Creates Help's menu item, and the action that opens Help at its list of keys.
 * @param {import("../../game/page.js").Page} page
 * @param {{lesson: import("../../widgets/controls.js").Action}} deps
 */
export function createHelp({ engine, actions }, { lesson }) {
  async function open({ showsKeys = false } = {}) {
    const variant = /** @type {Variant} */ (actions.currentVariant());
    const game = variantName(variant);
    const figures = html("ul", { class: "surveys" });
    /** @param {readonly Topic[]} topics */
    const sections = (topics) =>
      topics
        .filter(({ games }) => !games || games.includes(variant))
        .map((topic) => topicSection("h3", topic, figures));
    const keys = disclosure(t("keys.title"), keyList(OPENINGS[variant]));
    const rulesPage = { class: "button quiet", href: currentLanguage().rules, target: "_blank" };
    openDialog(
      t("help.title"),
      html(
        "section",
        { class: "short-rules" },
        html("h3", {}, game),
        html("ul", {}, ...SHORT_RULES[variant].map((rule) => html("li", {}, t(rule)))),
        pictureRow(BUILDING_PICTURES),
        html("div", { class: "actions" }, button(lesson.label, closeThen(lesson.run), "primary")),
      ),
      disclosure(t("help.moreAbout", { game }), ...sections(GAME_TOPICS)),
      ...TOPICS.map((topic) => disclosure(t(topic.title), ...topicContent(topic, figures))),
      (showsKeys || !matchMedia("(pointer: coarse)").matches) && keys,
      disclosure(t("help.questions"), ...sections(QUESTIONS)),
      !files.singleFile && html("a", rulesPage, t("help.asPage")),
    );
    if (showsKeys) {
      keys.open = true;
      keys.querySelector("summary")?.focus();
      keys.scrollIntoView();
    }
    const { catalogue = {} } = await engine.send("catalogue");
    figures.append(...surveyItems({ [variant]: catalogue[variant] }));
  }

  return {
    menuItem: menuItem("help", t("help.title"), open),
    showKeys: () => open({ showsKeys: true }),
  };
}
