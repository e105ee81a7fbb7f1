/** Puts a board on screen at once, starts the engine, and wires the parts of the page together. */

import { setUpBoard } from "./board/board.js";
import { setUpMarks } from "./board/marks.js";
import { byId } from "./dom.js";
import { replied, send, startEngine } from "./game/engine.js";
import { clearOldSlots, keepEveryReply } from "./game/keeping.js";
import { showView, state } from "./game/state.js";
import { setUpKeyboard } from "./input/keyboard.js";
import { setUpPointer } from "./input/pointer.js";
import { refreshRecordIds } from "./storage/records.js";
import { loadSettings, settings, settingsChanged } from "./storage/settings.js";
import { loadSlot } from "./storage/slots.js";
import { text } from "./text/en.js";
import { followVariant } from "./ui/actions.js";
import { setUpAppearance } from "./ui/appearance.js";
import { setUpEndings } from "./ui/endings.js";
import { setUpFeedback } from "./ui/feedback.js";
import { linkInAddress, settleLink, watchAddress } from "./ui/links.js";
import { setUpLoading } from "./ui/loading.js";
import { setUpMessages } from "./ui/messages.js";
import {
  offerTip,
  protectRecords,
  setUpOffline,
  setUpWarnings,
  warnOfUnreadable,
} from "./ui/notes.js";
import { setUpReview } from "./ui/review.js";
import { setUpStatus } from "./ui/status.js";
import { setUpToolbar } from "./ui/toolbar.js";

/** @typedef {import("./types.js").View} View */

function start() {
  setUpWarnings();
  setUpAppearance();
  const settingsFault = loadSettings();
  const loaded = loadSlot();
  const slot = typeof loaded === "string" ? null : loaded;
  const link = linkInAddress();
  const opening = slot || link ? null : pickOpening();
  const { variant, winnable } = settings;
  const dealt = opening ? { number: String(opening.deal), variant: opening.variant } : {};
  // Python takes longest, so it starts first.
  startEngine({
    do: "open",
    variant,
    winnable,
    ...dealt,
    save: slot?.save,
    ticks: slot?.ticks,
    link,
  });

  setUpToolbar();
  setUpStatus();
  setUpMessages();
  setUpLoading();
  if (settingsFault) warnOfUnreadable("settings", settingsFault);
  if (typeof loaded === "string") warnOfUnreadable("game", loaded);
  setUpBoard();
  setUpMarks();
  setUpReview();
  setUpPointer();
  setUpKeyboard();
  setUpEndings();
  setUpFeedback();
  keepEveryReply();
  // A link replaces a game that is not in progress, so that game would only flash by.
  showBeforeEngine(link && !slot?.view?.inProgress ? null : (slot?.view ?? opening));
  offerTip();
  refreshRecordIds();
  watchAddress();
  afterFirstReply(link);
}

/** One of the deals whose views the engine wrote when the site was built. */
function pickOpening() {
  /** @type {View[]} */
  const views = JSON.parse(byId("openings").textContent ?? "[]");
  const suitable = views.filter((view) => view.variant === settings.variant);
  return suitable[Math.floor(Math.random() * suitable.length)] ?? null;
}

/** @param {View | null} view */
function showBeforeEngine(view) {
  try {
    if (!view) return;
    showView({ view });
    performance.mark("board-shown");
  } catch {
    // A stored view is only a picture of the save. If it is damaged, the engine draws another.
    state.view = state.own = null;
  }
}

/** @param {string | undefined} link */
function afterFirstReply(link) {
  let isFirst = true;
  replied.on((reply) => {
    if (!isFirst) return;
    isFirst = false;
    if (reply.unreadable) {
      const fault = reply.unreadable.code === "newer_version" ? "newer" : "damaged";
      warnOfUnreadable("game", fault, text.refusal(reply.unreadable));
    }
    if (link && !reply.error && !reply.view.reviewing) followVariant(reply.view);
    if (link) settleLink(link, reply);
    // Every request carries the options, so an empty one is enough to pass on a change.
    settingsChanged.on(() => send({ do: "look" }));
    document.addEventListener("visibilitychange", () => send({ do: "look" }));
    offerTip();
    setUpOffline();
    protectRecords();
    setTimeout(send, 500, { do: "ahead" });
    setTimeout(clearOldSlots, 2000);
  });
}

// The preflight script has already explained if this browser cannot run the game.
if (document.body.dataset.state !== "error") start();
