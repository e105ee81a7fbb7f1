/** Reviewing a game, and trying a mistake again. Each bar is on show while the engine is in its mode. */

import { refusalText } from "../../text/engine-text.js";
import { t } from "../../text/translate.js";
import { menuItem } from "../../widgets/controls.js";
import { confirm } from "../../widgets/dialog.js";
import { habitsSection } from "./habits.js";
import { openReport } from "./report.js";
import { openReviewBar } from "./review-bar.js";
import { openTryBar } from "./try-again.js";

/** @import { Mistake, Reply, Requests, Review } from "../../engine/protocol.js" */
/** @import { Hooks, Page } from "../../game/page.js" */

const NOT_DAMAGE = ["no_such_game", "records_unavailable", "not_carried_out"];

/**
 * @param {Page} page
 * @param {object} deps
 * @param {import("./review-words.js").Coach} deps.coach
 * @param {(theme: string) => unknown} deps.practise
 * @param {() => unknown} deps.showLines
 */
export function createReview(page, { coach, practise, showLines }) {
  const { state, engine, actions, messageLine } = page;
  /** @type {ReturnType<typeof openReviewBar> | null} */
  let bar = null;
  /** @type {ReturnType<typeof openTryBar> | null} */
  let tryBar = null;
  /** All that is known of the game under review. @type {Review | null} */
  let known = null;
  /** @type {ReturnType<typeof openReport> | undefined} */
  let updateReport;

  /** False while the player only looks at another line of their own, which is not help. */
  let hasCoach = true;

  function openBar() {
    bar?.close();
    bar = openReviewBar(page, {
      coach,
      playOn,
      showReport,
      showLines,
      askCoach: hasCoach ? null : () => start(),
    });
    if (known) bar.report(known);
    return bar;
  }

  /** @param {Review | null} review */
  function update(review) {
    if (!review) return;
    known = review;
    bar?.report(review);
    updateReport?.(review);
  }

  /** @param {Requests["review"]} [subject] With no `game`, the game on show. */
  async function start(subject = {}) {
    /** @param {Reply} reply */
    function onReply({ error, started }) {
      if (!error) {
        known = null;
        hasCoach = Boolean(started);
        openBar();
      } else if (NOT_DAMAGE.includes(error.code)) messageLine.say(refusalText(error));
      else if (error.code !== "wrong_mode") messageLine.say(t("review.unreadable"));
    }
    update(await engine.runJob("review", subject, { onReply, onProgress: update }));
  }

  function showReport() {
    updateReport = openReport({ coach, tryAgain, practise });
    if (known) updateReport(known);
  }

  /**
   * @param {Mistake} mistake
   * @param {boolean} answer
   */
  async function tryAgain(mistake, answer) {
    if ((await engine.send("try", { at: mistake.at })).error) return;
    tryBar?.close();
    tryBar = openTryBar(page, mistake, { coach, leave });
    tryBar.judge({ answer });
  }

  /** @param {boolean} toReport */
  async function leave(toReport) {
    const onReply = (/** @type {Reply} */ { error }) => toReport && !error && showReport();
    update(await engine.runJob("endTry", {}, { onReply, onProgress: update }));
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
    const { error, view } = await actions.changeGame(engine.send("playOn"));
    const findings = known?.findings;
    if (!error && findings?.played && findings.lastWinnable === view.moves)
      coach.showAdvice(findings);
    return !error;
  }

  /** @type {Hooks["onView"]} */
  const onView = ({ mode }, { replay, moved, started }) => {
    if (mode !== "trying") {
      tryBar?.close();
      tryBar = null;
    } else if (moved && !started) tryBar?.judge();
    if (replay) [known, hasCoach] = [null, true];
    if (mode === "reviewing") return (bar && !replay ? bar : openBar()).show();
    bar?.close();
    bar = null;
  };

  return {
    onView,
    start,
    playOn,
    habitsSection: () => habitsSection(page, { practise }),
    menuItem: {
      ...menuItem(
        "search",
        t("review.menu"),
        () => start(),
        () => !state.view?.exercise,
      ),
      note: () => state.view && !state.view.helped && !state.view.win && t("review.isHelp"),
    },
  };
}
