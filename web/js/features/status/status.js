/** The deal, the count of moves, the clock and the live verdict. */

import { isOwn } from "../../game/state.js";
import { gameName, gradeName, variantName } from "../../text/engine-text.js";
import { duration, showDate } from "../../text/format.js";
import { t } from "../../text/translate.js";
import { announce } from "../../widgets/announcer.js";
import { byId, html, setText } from "../../widgets/dom.js";

/** @import { View } from "../../engine/protocol.js" */
/** @import { Hooks, Page } from "../../game/page.js" */

const SECOND = 1000;
const LUCAS = ["two-deck", "one-deck"];

/**
 * @param {Page} page
 * @returns {Hooks}
 */
export function createStatus(page) {
  const deal = html("span", { id: "deal-name" });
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
    verdict.hidden = !value;
    verdict.dataset.verdict = value ?? "";
    setText(verdict, value ? t(`verdict.${value}`) : "");
    if (value === "thinking" || value === announcedVerdict) return;
    announcedVerdict = value;
    if (value) announce(t(`verdict.${value}`));
  }

  byId("status").append(deal, html("span", { id: "progress" }, moves, clock), verdict);
  return {
    onView(view) {
      setText(deal, heading(view));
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

/** @param {View} view Any game but Lucas is named, in a form that is short enough for a phone. */
function heading({ variant, deal, daily, grade }) {
  if (LUCAS.includes(variant)) return gameName({ deal, daily }, daily ? null : grade);
  const name = t("status.game", {
    kind: daily ? "daily" : deal ? "deal" : "position",
    variantName: variantName(variant),
    deal: deal ?? "",
    date: daily ? showDate(daily, { day: "numeric", month: "short" }) : "",
  });
  return grade && !daily ? t("game.graded", { name, grade: gradeName(grade) }) : name;
}
