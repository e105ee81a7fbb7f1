/** The list of past games in the records. */

import { gameName, refusal } from "../../text/engine-words.js";
import { duration, showDate } from "../../text/format.js";
import { t } from "../../text/translate.js";
import { button } from "../../widgets/controls.js";
import { closing } from "../../widgets/dialog.js";
import { html } from "../../widgets/dom.js";

/** @import { PastGame } from "../../engine/protocol.js" */

const PAGE = 20;

/**
 * @param {import("../../game/page.js").Page} page
 * @param {PastGame[]} games Newest first.
 * @param {{saveOf(id: string): string, startReview(subject: {save: string, cursor: number}): void}} needs
 */
export function pastGames({ engine, actions, messageLine }, games, { saveOf, startReview }) {
  if (games.length === 0) return html("p", {}, t("records.noGames"));

  /** @param {PastGame} game */
  function row(game) {
    const save = saveOf(game.id);
    const isWon = game.outcome === "won";
    const title = gameName(game, game.grade);
    const outcome = t("records.outcome", {
      ...game,
      time: duration(game.elapsed),
      date: showDate(new Date(game.at)),
    });
    async function take() {
      const { error } = await actions.changeGame(engine.send(isWon ? "again" : "resume", { save }));
      if (error) messageLine.say(refusal(error));
    }
    return html(
      "li",
      { "data-outcome": game.outcome },
      html("div", {}, html("b", {}, title), html("small", {}, outcome)),
      button(
        t("records.review"),
        closing(() => startReview({ save, cursor: 0 })),
      ),
      button(t(isWon ? "records.again" : "records.resume"), closing(take)),
    );
  }

  const list = html("ol", { class: "past-games" });
  const more = button(t("records.showMore"), showMore);
  function showMore() {
    const shown = list.childElementCount;
    list.append(...games.slice(shown, shown + PAGE).map(row));
    more.hidden = list.childElementCount === games.length;
  }
  showMore();
  return html("div", {}, list, more);
}
