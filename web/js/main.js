/** The one place where the page is wired: each feature is handed what it needs of the others. */

import { createAbout } from "./features/about/about.js";
import { createAutoMoves } from "./features/auto-moves/auto-moves.js";
import { createChallenge } from "./features/challenge/challenge.js";
import { createCoach } from "./features/coach/coach.js";
import { createDaily } from "./features/daily/daily.js";
import { createDealMenu } from "./features/deal-menu/deal-menu.js";
import { createGames } from "./features/games/games.js";
import { createHelp } from "./features/help/help.js";
import { createLanguage } from "./features/language/language.js";
import { createLearn } from "./features/learn/learn.js";
import { createLines } from "./features/lines/lines.js";
import { createLinks, linkInAddress } from "./features/links/links.js";
import { createLoading } from "./features/loading/loading.js";
import { createLoss } from "./features/loss/loss.js";
import { createMore } from "./features/more/more.js";
import { createOffline } from "./features/offline/offline.js";
import { createRecords } from "./features/records/records.js";
import { createReview } from "./features/review/review.js";
import { createSafekeeping } from "./features/safekeeping/safekeeping.js";
import { createSettings } from "./features/settings/settings.js";
import { createShare } from "./features/share/share.js";
import { createStatus } from "./features/status/status.js";
import { createToday } from "./features/today/today.js";
import { createToolbar } from "./features/toolbar/toolbar.js";
import { createTransfer } from "./features/transfer/transfer.js";
import { createWaste } from "./features/waste/waste.js";
import { createWatch } from "./features/watch/watch.js";
import { createWelcome } from "./features/welcome/welcome.js";
import { createWin } from "./features/win/win.js";
import { openTable } from "./game/opening.js";
import { createPage } from "./game/page.js";
import { createInput } from "./input/input.js";

function start() {
  /** @type {Parameters<typeof createPage>[0]} */
  const notify = (call) => parts.forEach(call);
  const page = createPage(notify);
  const link = linkInAddress();

  const language = createLanguage(page);
  const settings = createSettings(page, { languageSection: language.section });
  const waste = createWaste(page);
  const share = createShare(page);
  const coach = createCoach(page);
  const learn = createLearn(page, {
    coach,
    share: share.menuItem.run,
    onProgress: () => notify((part) => part.onProgress?.()),
  });
  const challenge = createChallenge(page, { progress: learn.progress });
  const help = createHelp(page, { lesson: learn.lesson });
  const daily = createDaily(page, { playPuzzle: learn.playToday });
  const transfer = createTransfer(page, { progress: learn.progress });
  const offline = createOffline(page);
  const autoMoves = createAutoMoves(page);
  const loss = createLoss(page, {
    rewindActions: coach.rewindActions,
    startReview: () => review.start(),
  });
  const showHint = () =>
    page.state.view?.exercise ? learn.showPuzzleHint() : loss.showChoices() || coach.showHint();
  const review = createReview(page, { coach, practise: learn.practise });
  const lines = createLines(page, { startReview: review.start });
  const watch = createWatch(page, { coach, playOn: review.playOn, showDeadEnd: loss.showChoices });
  const records = createRecords(page, {
    startReview: review.start,
    habitsSection: review.habitsSection,
    transferSection: transfer.section,
    exportControls: transfer.controls,
  });
  const safekeeping = createSafekeeping(page, { exportAction: transfer.exportAction });
  const games = createGames(page);
  const dealMenu = createDealMenu(page, { daily: daily.menuItem, games });
  const about = createAbout({ offlineStatus: offline.status });
  const more = createMore({
    items: [
      daily.menuItem,
      learn.menuItem,
      records.menuItem,
      review.menuItem,
      lines.menuItem,
      watch.menuItem,
      share.menuItem,
      help.menuItem,
      about.menuItem,
    ],
  });
  const toolbar = createToolbar(page, {
    showHint,
    openDaily: daily.menuItem.run,
    openRecords: records.menuItem.run,
    openDealMenu: dealMenu.open,
    openSettings: settings.open,
    openMore: more.open,
  });
  const input = createInput(page, {
    openWaste: waste.open,
    explainReview: review.sayHowToMove,
    shortcuts: {
      h: showHint,
      s: autoMoves.sendHome,
      e: autoMoves.finish,
      w: waste.open,
      "?": help.showKeys,
    },
  });
  const win = createWin(page, {
    share: share.menuItem,
    daily: daily.menuItem,
    records: records.menuItem,
    startReview: review.start,
    comparison: challenge.comparison,
  });
  const today = createToday(page, {
    progress: learn.progress,
    lesson: learn.lesson,
    openDaily: daily.menuItem.run,
    playPuzzle: learn.playToday,
    hasRival: challenge.hasRival,
  });
  const links = createLinks(page, {
    link,
    startReview: review.start,
    showComparison: challenge.showComparison,
  });

  /**
   * The parts that have hooks, notified in this order once the board has drawn. Those that write on
   * the message line only if it is free come last.
   * @type {import("./game/page.js").Hooks[]}
   */
  const parts = [
    settings,
    language,
    createLoading(page),
    input,
    toolbar,
    createStatus(page, { games }),
    loss,
    coach,
    review,
    watch,
    win,
    learn,
    challenge,
    today,
    links,
    transfer,
    safekeeping,
    offline,
    autoMoves,
    createWelcome(page, { lesson: learn.lesson }),
  ];

  openTable(page, { link, followLink: links.follow, onUnreadable: safekeeping.warnOfUnreadable });
}

// The preflight script has already explained if this browser cannot run the game.
if (document.body.dataset.state !== "error") start();
