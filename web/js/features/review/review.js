/** The review of a game. Its walk is open exactly while the engine is reviewing or trying. */

import { refusalText } from "../../text/engine-text.js";
import { t } from "../../text/translate.js";
import { menuItem } from "../../widgets/controls.js";
import { confirm } from "../../widgets/dialog.js";
import { habitsSection } from "./habits.js";
import { openWalk } from "./walk.js";

/** @import { Reply, Requests, Review } from "../../engine/protocol.js" */
/** @import { Hooks, Page } from "../../game/page.js" */

const NOT_DAMAGE = ["no_such_game", "records_unavailable", "not_carried_out"];

/**
 * @param {Page} page
 * @param {object} deps
 * @param {import("./screens.js").Coach} deps.coach
 * @param {(theme: string) => unknown} deps.practise
 */
export function createReview(page, { coach, practise }) {
  const { state, engine, actions, messageLine } = page;
  /** @type {ReturnType<typeof openWalk> | null} */
  let walk = null;

  /** @param {boolean} hasCoach False while the player only looks at another attempt of theirs. */
  function open(hasCoach) {
    walk?.close();
    walk = openWalk(page, hasCoach, { coach, practise, playOn, askCoach: start });
  }

  /** @param {Requests["review"]} [subject] With no `game`, the game on show. */
  async function start(subject = {}) {
    const clearMessage = coach.sayIfStarting();
    /** @param {Reply} reply */
    function onReply({ error, started }) {
      clearMessage();
      if (!error) open(Boolean(started));
      else if (NOT_DAMAGE.includes(error.code)) messageLine.say(refusalText(error));
      else if (error.code !== "wrong_mode") messageLine.say(t("review.unreadable"));
    }
    const update = (/** @type {Review | null} */ review) => walk?.update(review);
    update(await engine.runJob("review", subject, { onReply, onProgress: update }));
  }

  /** @returns {Promise<boolean>} Whether the game on show is now the player's. */
  async function playOn() {
    const { own, view: shown } = state;
    const replacesGame = own?.inProgress && own.id !== shown?.id && own.variant === shown?.variant;
    const question = {
      title: t("review.replace"),
      body: t("review.replace.body"),
      yes: t("review.replace.yes"),
      no: t("game.keepMine"),
    };
    if (replacesGame && !(await confirm(question))) return false;
    const findings = walk?.findings();
    const { error, view } = await actions.changeGame(engine.send("playOn"));
    if (!error && findings?.played && findings.lastWinnable === view.moves)
      coach.showAdvice(findings);
    return !error;
  }

  /** @type {Hooks["onView"]} */
  const onView = ({ mode }, change) => {
    if (mode !== "reviewing" && mode !== "trying") {
      walk?.close();
      walk = null;
    } else if (!walk || change.replay) open(true);
    else walk.onView(change);
  };

  function canStart() {
    const { view } = state;
    const hasMoves = view?.lines.some(({ length }) => length > 0) ?? false;
    return hasMoves && !view?.exercise && !walk?.hasCoach;
  }

  return {
    onView,
    start,
    playOn,
    sayHowToMove: () => walk?.sayHowToMove(),
    habitsSection: () => habitsSection(page, { practise }),
    menuItem: {
      ...menuItem("search", t("review.menu"), () => start(), canStart),
      note: () => state.view && !state.view.helped && !state.view.win && t("review.isHelp"),
    },
  };
}
