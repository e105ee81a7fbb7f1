/**
 * Links in the address bar. The engine parses them, and the player is asked before one replaces a
 * game.
 */

import { gameAndVariant, refusalText, variantName } from "../../text/engine-text.js";
import { showDate } from "../../text/format.js";
import { phrase, plainText, sentences, t } from "../../text/translate.js";
import { confirm } from "../../widgets/dialog.js";
import { showNotice } from "../../widgets/notices.js";

/** @import { Comparison, Requests } from "../../engine/protocol.js" */
/** @import { Hooks, Page } from "../../game/page.js" */

/** Returns the address's fragment, if it has one. */
export function linkInAddress() {
  return location.hash.length > 1 ? location.hash : undefined;
}

/**
 * Creates the feature that follows links, at start-up and when the fragment changes.
 * @param {Page} page
 * @param {object} deps
 * @param {string | undefined} deps.link The one that the page was opened with.
 * @param {(subject: {id: string, cursor: number}) => void} deps.startReview
 * @param {(comparison: Comparison, playAgain: () => unknown) => void} deps.showComparison
 * @returns {Hooks & {follow(request: Requests["link"]): Promise<void>}}
 */
export function createLinks({ engine, actions }, { link: firstLink, startReview, showComparison }) {
  /** @param {Requests["link"]} request */
  async function follow(request) {
    handleReply(request, await actions.changeGame(engine.send("link", request)));
  }

  /**
   * Acts on the engine's answer to a link.
   * @param {Requests["link"]} request
   * @param {import("../../game/state.js").AnyReply} reply
   */
  async function handleReply(request, { error, ask, early, comparison, view }) {
    // Left in the address, the link would be followed again by every reload.
    if (location.hash === request.link)
      history.replaceState(history.state, "", location.href.split("#")[0]);
    if (error)
      showNotice("link", phrase("link.bad", { cause: refusalText(error) }), { untilMove: true });
    else if (comparison) showComparison(comparison, () => follow({ ...request, again: true }));
    else if (early) {
      const text = t(view.exercise ? "link.earlyPuzzle" : "link.early", { date: showDate(early) });
      showNotice("link", text, { untilMove: true });
    } else if (ask) {
      const warning = t("link.givesUp", { variantName: variantName(ask.variant) });
      const body = plainText(sentences(gameAndVariant(ask), warning));
      const question = {
        title: t("link.replace"),
        body,
        yes: t("link.replace.yes"),
        no: t("game.keepMine"),
      };
      if (await confirm(question)) follow({ ...request, sure: true });
    }
  }

  addEventListener("hashchange", () => {
    const link = linkInAddress();
    if (link) follow({ link });
  });

  return {
    follow,
    // A request that was already waiting, such as New deal, may take the replay off the table.
    onView: ({ id }, { replay }) => replay && startReview({ id, cursor: 0 }),
    onStart(reply) {
      if (!firstLink) return;
      if (!reply.error && !reply.replay && !reply.view.exercise) actions.followVariant(reply.view);
      handleReply({ link: firstLink }, reply);
    },
  };
}
