/** How to play, and the list of keys. */

import { files } from "../../runtime/files.js";
import { currentLanguage } from "../../runtime/languages.js";
import { t } from "../../text/translate.js";
import { button, menuItem } from "../../widgets/controls.js";
import { closeThen, openDialog } from "../../widgets/dialog.js";
import { html } from "../../widgets/dom.js";
import { articleSections, surveyItems, translationNote } from "./article.js";
import { KEYS } from "./topics.js";

/**
 * Creates the menu items of Help and of the list of keys.
 * @param {import("../../game/page.js").Page} page
 * @param {{lesson: import("../../widgets/controls.js").Action}} deps
 */
export function createHelp({ engine, state }, { lesson }) {
  async function open() {
    const figures = html("ul", { class: "surveys" });
    /** @type {(href: string | undefined, label: string) => import("../../widgets/dom.js").Child} */
    const link = (href, label) =>
      !files.singleFile && html("a", { class: "button quiet", href, target: "_blank" }, label);
    openDialog(
      t("help.title"),
      html("div", { class: "actions" }, button(lesson.label, closeThen(lesson.run), "primary")),
      ...articleSections("h3", figures, state.view?.variant),
      html("section", {}, html("h3", {}, t("keys.title")), keyList()),
      html(
        "section",
        { class: "small-print" },
        translationNote(files.source),
        html("small", {}, t("help.credits")),
        link(currentLanguage().rules, t("help.asPage")),
        link("notices.txt", t("help.notices")),
      ),
    );
    const { catalogue = {} } = await engine.send("catalogue");
    figures.append(...surveyItems(catalogue));
  }

  return {
    menuItem: menuItem("help", t("help.title"), open),
    keysMenuItem: menuItem("keys", t("keys.title"), () => openDialog(t("keys.title"), keyList())),
  };
}

function keyList() {
  const rows = KEYS.map(([key, does]) =>
    html("div", {}, html("dt", {}, html("kbd", {}, t(key))), html("dd", {}, t(does))),
  );
  return html("dl", { class: "keys" }, ...rows);
}
