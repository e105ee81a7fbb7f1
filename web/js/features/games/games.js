/** The dialog for choosing a game. Opening and closing it changes nothing. */

import { gamePicture } from "../../board/game-picture.js";
import { isOwn } from "../../game/state.js";
import { variantName } from "../../text/engine-text.js";
import { t } from "../../text/translate.js";
import { closeThen, openDialog } from "../../widgets/dialog.js";
import { html, setChildren } from "../../widgets/dom.js";
import { EASY_TO_HARD } from "../../widgets/easy-to-hard.js";

/** @import { VariantRecord } from "../../engine/protocol.js" */

/**
 * Creates the action that opens the dialog.
 * @param {import("../../game/page.js").Page} page
 * @returns {import("../../widgets/controls.js").Action}
 */
export function createGames({ engine, state, actions }) {
  /** @param {string} variant */
  function choose(variant) {
    const { view } = state;
    // The engine would deal again in place of a deal that has not been begun.
    const isOnTable = view && isOwn(view) && view.variant === variant && view.state === "playing";
    if (!isOnTable) actions.playVariant(variant);
  }

  async function open() {
    const rows = EASY_TO_HARD.map(({ variant, level, moves }) => {
      const record = html("small", { class: "game-record" });
      const attributes = {
        type: "button",
        class: "game-choice",
        "data-variant": variant,
        "aria-current": variant === actions.currentVariant() && "true",
        "aria-labelledby": `name-of-${variant}`,
        "aria-describedby": `about-${variant}`,
        onclick: closeThen(() => choose(variant)),
      };
      const about = html(
        "span",
        { id: `about-${variant}` },
        html("small", { class: "game-level" }, t("games.level", { level, moves })),
        html("small", {}, t(`games.about.${variant}`)),
        record,
      );
      const name = html("b", { id: `name-of-${variant}` }, variantName(variant));
      const element = html("button", attributes, gamePicture(variant), name, about);
      return { variant, record, element };
    });
    const list = html("div", { class: "game-choices" }, ...rows.map(({ element }) => element));
    const current = t("games.current", { game: variantName(actions.currentVariant()) });
    const content = [html("b", {}, current), html("small", {}, t("games.kept")), list];
    openDialog(t("games.title"), ...content).classList.add("games");
    list.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
    const { variants } = await engine.send("variantRecords");
    for (const { variant, record } of rows) {
      const own = variants?.[variant];
      if (own) setChildren(record, ...describeRecord(own));
    }
  }

  return { label: t("games.title"), run: open };
}

/** @param {VariantRecord} record */
function describeRecord({ played, won, inProgress }) {
  const record = played > 0 ? t("records.wonOf", { won, played }) : t("games.unplayed");
  // "0 of 1 won" would make a first game, still in progress, read as a loss.
  const isFirstGame = inProgress && played <= 1 && won === 0;
  return [
    inProgress && html("b", {}, t("games.inProgress")),
    !isFirstGame && html("span", {}, record),
  ];
}
