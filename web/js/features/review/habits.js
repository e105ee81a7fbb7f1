/** A section for Records: which mistakes recur, and whether they are getting rarer. */

import { t } from "../../text/translate.js";
import { button } from "../../widgets/controls.js";
import { closeThen } from "../../widgets/dialog.js";
import { html, setChildren } from "../../widgets/dom.js";

/** @import { Habit, Habits, Reply } from "../../engine/protocol.js" */

const MIN_GAMES = 3;

/**
 * The coach reads the games that it has not read yet, one by one, while the section is on show.
 * @param {import("../../game/page.js").Page} page
 * @param {{practise(theme: string): unknown}} deps
 */
export function habitsSection({ engine }, { practise }) {
  const [list, note] = [html("ul", { class: "habits" }), html("small", {})];
  const element = html("section", { hidden: true }, html("h3", {}, t("habits.title")), list, note);
  let [asked, shown] = [0, ""];

  /** @param {string} variant */
  async function refresh(variant) {
    const turn = ++asked;
    const isWanted = () => turn === asked && element.isConnected;
    /** @type {string | undefined} */
    let game;
    /** @param {Reply & Partial<Habits>} reply */
    function onReply(reply) {
      game = reply.next ?? undefined;
      show(reply);
    }
    do {
      await engine.runJob("habits", { variant, game }, { onReply, isWanted });
      await untilVisible();
    } while (game);
  }

  /** @param {Reply & Partial<Habits>} reply */
  function show({ habits, read = 0, unread = 0 }) {
    if (!habits) return;
    element.hidden = read + unread === 0;
    if (JSON.stringify(habits) !== shown) setChildren(list, ...habits.map(row));
    shown = JSON.stringify(habits);
    if (unread > 0) note.textContent = t("habits.reading", { count: unread });
    else if (habits.length > 0) note.textContent = t("habits.key");
    else note.textContent = t(read < MIN_GAMES ? "habits.notYet" : "habits.none");
  }

  /** @param {Habit} habit */
  function row({ theme, games, trend }) {
    const squares = games.map((had) => html("i", { "data-had": had }));
    const often = { count: games.filter(Boolean).length, total: games.length };
    const practice = closeThen(() => practise(theme));
    return html(
      "li",
      { "data-trend": trend },
      html("b", {}, t(`theme.${theme}`)),
      button(t("review.practise"), practice, "quiet"),
      html("span", { class: "habit-games", "aria-hidden": "true" }, ...squares),
      html(
        "small",
        {},
        t("habits.games", often),
        t("language.betweenSentences"),
        html("em", {}, t("habits.trend", { trend })),
      ),
    );
  }

  return { element, refresh };
}

/** A hidden page neither reads games nor runs timers. */
async function untilVisible() {
  if (!document.hidden) return;
  await new Promise((shown) =>
    document.addEventListener("visibilitychange", shown, { once: true }),
  );
}
