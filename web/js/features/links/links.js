/** Links in the address bar. The engine reads them; a game in progress is never just replaced. */

import { gameAndVariant, refusal } from "../../text/engine-words.js";
import { showDate } from "../../text/format.js";
import { phrase, sentences, spoken, t } from "../../text/translate.js";
import { confirm } from "../../widgets/dialog.js";
import { showNotice } from "../../widgets/notices.js";

/** @import { Hooks, Page } from "../../game/page.js" */

export function linkInAddress() {
  return location.hash.length > 1 ? location.hash : undefined;
}

/**
 * @param {Page} page
 * @param {object} needs
 * @param {string | undefined} needs.link The one that the page was opened with.
 * @param {(subject: {id: string, cursor: number}) => void} needs.startReview
 * @returns {Hooks}
 */
export function createLinks({ engine, actions }, { link: firstLink, startReview }) {
  /**
   * Acts on the engine's answer to a link.
   * @param {string} link
   * @param {import("../../game/state.js").AnyReply} reply
   */
  async function settle(link, { error, ask, early, view }) {
    // Left in the address, the link would be followed again by every reload.
    if (location.hash === link) history.replaceState(null, "", location.href.split("#")[0]);
    if (error)
      showNotice("link", phrase("link.bad", { cause: refusal(error) }), { untilMove: true });
    else if (early) {
      const words = t(view.exercise ? "link.earlyPuzzle" : "link.early", { date: showDate(early) });
      showNotice("link", words, { untilMove: true });
    } else if (ask) {
      const body = spoken(sentences(gameAndVariant(ask), t("link.replace.body")));
      const question = {
        title: t("link.replace"),
        body,
        yes: t("link.replace.yes"),
        no: t("game.keepMine"),
      };
      if (await confirm(question))
        settle(link, await actions.changeGame(engine.send("link", { link, sure: true })));
    }
  }

  addEventListener("hashchange", async () => {
    const link = linkInAddress();
    if (link) settle(link, await actions.changeGame(engine.send("link", { link })));
  });

  return {
    // A request that was already waiting, such as New deal, may take the replay off the table.
    onView: ({ id }, { replay }) => replay && startReview({ id, cursor: 0 }),
    onStart(reply) {
      if (!firstLink) return;
      if (!reply.error && !reply.replay && !reply.view.exercise) actions.followVariant(reply.view);
      settle(firstLink, reply);
    },
  };
}
