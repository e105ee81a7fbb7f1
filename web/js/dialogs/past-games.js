/** The list of past games in the records. */

import { html } from "../dom.js";
import { text } from "../text/en.js";
import { changeGame } from "../ui/actions.js";
import { button } from "../ui/controls.js";
import { say } from "../ui/messages.js";
import { startReview } from "../ui/review.js";
import { closing } from "./dialog.js";

/** @typedef {import("../types.js").PastGame} PastGame */

const PAGE = 20;

/**
 * @param {PastGame[]} games Newest first.
 * @param {(id: string) => string} saveOf
 */
export function pastGames(games, saveOf) {
  const words = text.records;
  if (games.length === 0) return html("p", {}, words.noGames);

  /** @param {PastGame} game */
  function row(game) {
    const save = saveOf(game.id);
    const isWon = game.outcome === "won";
    const title = text.origin(game) + (game.grade ? ` · ${text.grades[game.grade]}` : "");
    async function take() {
      const { error } = await changeGame({ do: isWon ? "again" : "resume", save });
      if (error) say(text.refusal(error));
    }
    return html(
      "li",
      { "data-outcome": game.outcome },
      html("div", {}, html("b", {}, title), html("small", {}, words.outcome(game))),
      button(
        words.review,
        closing(() => startReview({ save, cursor: 0 })),
      ),
      button(isWon ? words.again : words.resume, closing(take)),
    );
  }

  const list = html("ol", { class: "past-games" });
  const more = button(words.showMore, showMore);
  function showMore() {
    const shown = list.childElementCount;
    list.append(...games.slice(shown, shown + PAGE).map(row));
    more.hidden = list.childElementCount === games.length;
  }
  showMore();
  return html("div", {}, list, more);
}
