/** Reviewing a game. The bar is on show exactly while the engine is in that mode. */

import { t } from "../../text/translate.js";
import { menuItem } from "../../widgets/controls.js";
import { confirm } from "../../widgets/dialog.js";
import { openReviewBar } from "./review-bar.js";

/** @import { Reply, Requests } from "../../engine/protocol.js" */
/** @import { Hooks, Page } from "../../game/page.js" */

/**
 * @param {Page} page
 * @param {{coach: import("./review-bar.js").CoachWords}} needs
 */
export function createReview(page, { coach }) {
  const { state, engine, actions, messageLine } = page;
  /** @type {ReturnType<typeof openReviewBar> | null} */
  let bar = null;

  function openBar() {
    bar?.close();
    bar = openReviewBar(page, { coach, playOn });
    return bar;
  }

  /** @param {Requests["review"]} [subject] With no `save`, the game on show. */
  async function start(subject = {}) {
    /** @type {{bar?: typeof bar}} */
    const own = {};
    /** @param {Reply} reply */
    function onReply({ error }) {
      if (!error) own.bar = openBar();
      else if (error.code !== "wrong_mode") messageLine.say(t("review.unreadable"));
    }
    const result = await engine.runJob("review", subject, {
      onReply,
      onProgress: (found) => own.bar?.report(found),
    });
    own.bar?.finish(result);
  }

  /** @returns {Promise<boolean>} Whether the game on show is now the player's. */
  async function playOn() {
    const replacesGame = state.own?.inProgress && state.own.id !== state.view?.id;
    const question = {
      title: t("review.replace"),
      body: t("review.replace.body"),
      yes: t("review.replace.yes"),
      no: t("game.keepMine"),
    };
    if (replacesGame && !(await confirm(question))) return false;
    return !(await actions.changeGame(engine.send("playOn"))).error;
  }

  /** @type {Hooks["onView"]} */
  const onView = ({ mode }, { replay }) => {
    if (mode === "reviewing") return (bar && !replay ? bar : openBar()).show();
    bar?.close();
    bar = null;
  };

  return { onView, start, playOn, menuItem: menuItem("search", t("review.menu"), () => start()) };
}
