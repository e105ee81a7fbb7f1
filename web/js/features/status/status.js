/**
 * The game's name, which opens the choice of games, with the deal under it. And the score: the cards
 * home, the count of moves, the clock and the live verdict.
 */

import { isOwn } from "../../game/state.js";
import { CHOICES } from "../../storage/settings.js";
import { gameName, variantName } from "../../text/engine-text.js";
import { duration } from "../../text/format.js";
import { t } from "../../text/translate.js";
import { announce } from "../../widgets/announcer.js";
import { byId, html, setAttribute, setText } from "../../widgets/dom.js";
import { icon } from "../../widgets/icons.js";

/** @import { View } from "../../engine/protocol.js" */
/** @import { Hooks, Page } from "../../game/page.js" */

const SECOND = 1000;

/**
 * @param {Page} page
 * @param {{games: import("../../widgets/controls.js").Action}} deps
 * @returns {Hooks}
 */
export function createStatus(page, { games }) {
  const name = html("span", {});
  const nameButton = html(
    "button",
    { id: "game-name", type: "button", title: games.label, "aria-haspopup": "dialog" },
    name,
    icon("down"),
  );
  nameButton.addEventListener("click", () => games.run());
  const deal = html("div", { id: "deal-name" });
  const home = html("span", { id: "home" });
  const moves = html("span", { id: "moves" });
  const clock = html("span", { id: "clock", role: "timer", "aria-label": t("status.time") });
  const verdict = html("span", { id: "verdict", hidden: true });

  /** @type {string | undefined} */
  let announcedVerdict;
  let timer = 0;

  /** It wakes once a second, and not at all while the clock is stopped or out of sight. */
  function showClock() {
    clearTimeout(timer);
    const { view } = page.state;
    if (!view) return;
    const time = view.elapsed + (isOwn(view) && view.isTimed ? page.clock.pending() : 0);
    setText(clock, duration(time));
    if (page.clock.isRunning() && !clock.hidden)
      timer = window.setTimeout(showClock, SECOND - (time % SECOND));
  }

  /** @param {View["verdict"]} value */
  function showVerdict(value) {
    setAttribute(verdict, "hidden", value ? null : "");
    setAttribute(verdict, "data-verdict", value ?? "");
    setText(verdict, value ? t(`verdict.${value}`) : "");
    if (value === "thinking" || value === announcedVerdict) return;
    announcedVerdict = value;
    if (value) announce(t(`verdict.${value}`));
  }

  /** @param {View} view */
  function showGame(view) {
    const game = variantName(view.variant);
    if (name.textContent !== game) {
      name.textContent = game;
      // The default game's title is the site's own, which is written for search results.
      document.title = view.variant === CHOICES.variant[0] ? t("page.title") : game;
    }
    setText(deal, gameName(view, view.daily ? null : view.grade));
  }

  /** @param {View} view */
  function showHome({ places, foundations }) {
    /** @param {string[]} names */
    const cardsIn = (names) => names.reduce((sum, place) => sum + (places[place]?.length ?? 0), 0);
    const count = cardsIn(foundations);
    setAttribute(home, "data-home", String(count));
    setText(home, t("status.home", { count, total: cardsIn(Object.keys(places)) }));
  }

  byId("status").append(nameButton, deal);
  byId("score").append(home, moves, clock, verdict);
  return {
    onView(view) {
      showGame(view);
      showHome(view);
      setText(moves, t("status.moves", view));
      showClock();
      showVerdict(view.verdict);
    },
    onSettings() {
      clock.hidden = !page.settings.clock;
      showClock();
    },
    onClock: showClock,
  };
}
