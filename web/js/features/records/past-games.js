/** The list of past games in the records. */

import { gameName, refusalText } from "../../text/engine-text.js";
import { duration, showDate } from "../../text/format.js";
import { t } from "../../text/translate.js";
import { button, tool } from "../../widgets/controls.js";
import { closeThen } from "../../widgets/dialog.js";
import { html, setChildren } from "../../widgets/dom.js";

/** @import { PastGame } from "../../engine/protocol.js" */
/** @typedef {(subject: {game: string, cursor: number}) => void} StartReview */

/**
 * Returns the list item for one past game, with its buttons.
 * @param {import("../../game/page.js").Page} page
 * @param {PastGame} game
 * @param {{startReview: StartReview, deleteGame(id: string): void}} deps
 */
export function pastGame({ engine, actions, messageLine }, game, { startReview, deleteGame }) {
  const isWon = game.outcome === "won";
  const title = html("b", {}, gameName(game, game.grade));
  const outcome = t("records.outcome", {
    ...game,
    time: duration(game.elapsed),
    date: showDate(new Date(game.at)),
  });
  const row = html("li", { "data-outcome": game.outcome });
  const remove = tool("bin", t("records.delete"), askToDelete);

  /** @param {"playAgain" | "resume"} command */
  function switchGame(command) {
    return closeThen(async () => {
      const { error } = await actions.changeGame(engine.send(command, { game: game.id }));
      if (error) messageLine.say(refusalText(error));
    });
  }

  /**
   * @param {(string | false)[]} details
   * @param {import("../../widgets/dom.js").Child[]} controls
   */
  function fill(details, ...controls) {
    const lines = [!isWon && t("records.cardsHome", { home: game.mostHome }), ...details];
    const text = html("div", {}, title, ...lines.map((line) => line && html("small", {}, line)));
    setChildren(row, text, html("span", {}, ...controls));
  }

  function show() {
    const review = closeThen(() => startReview({ game: game.id, cursor: 0 }));
    fill(
      [outcome, game.deal === null && t("records.fromPosition")],
      button(t("records.review"), review),
      (game.unfinished || !isWon) && button(t("records.resume"), switchGame("resume")),
      isWon && button(t("toolbar.restart"), switchGame("playAgain")),
      remove,
    );
  }

  function askToDelete() {
    // Keep takes the place of the button just pressed, so that a double tap deletes nothing.
    const keep = button(t("records.keep"), () => {
      show();
      remove.focus();
    });
    const confirm = button(t("records.delete"), () => deleteGame(game.id), "primary");
    fill([outcome, t("records.delete.ask")], confirm, keep);
    keep.focus();
  }

  show();
  return row;
}
