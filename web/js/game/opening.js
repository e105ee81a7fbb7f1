/** Starts the engine on the stored game or a new one, and shows that game while Python loads. */

import { byId } from "../widgets/dom.js";

/** @import { View } from "../engine/protocol.js" */
/** @import { Page } from "./page.js" */

const CATCH_UP_AFTER_MS = 100;
const THINK_AHEAD_AFTER_MS = 500;
const TIDY_AFTER_MS = 2000;

/**
 * @param {Page} page
 * @param {object} deps
 * @param {string | undefined} deps.link
 * @param {(what: "game" | "settings", fault: "damaged" | "newer") => void} deps.onUnreadable
 */
export async function openTable(page, { link: followed, onUnreadable }) {
  const { archive, engine, settings } = page;
  const settingsFault = page.settingsStore.load();
  const loaded = archive.slots.load();
  const slot = typeof loaded === "string" ? null : loaded;
  const link = followed ?? slot?.replay ?? undefined;
  const copies = archive.findCopies(slot?.game);
  const { variant, winnable } = settings;
  const opening = slot || link ? null : pickOpening(variant);
  const dealt = opening ? { number: String(opening.deal) } : {};
  // Python takes longest, so it starts before the board is drawn.
  const started = engine.start(() => ({
    variant,
    winnable,
    ...dealt,
    save: slot?.save,
    ticks: slot?.ticks,
    back: slot?.back,
    copies: copies(),
    link,
  }));
  if (settingsFault) onUnreadable("settings", settingsFault);
  if (typeof loaded === "string") onUnreadable("game", loaded);
  // A link replaces a game that is not in progress, so that game would only flash by.
  const view = link && !slot?.view?.inProgress ? null : (slot?.view ?? opening);
  if (view) showPicture(page, view);
  archive.prepare();
  await started;
  setTimeout(archive.catchUp, CATCH_UP_AFTER_MS);
  setTimeout(() => engine.send("preSolve"), THINK_AHEAD_AFTER_MS);
  setTimeout(archive.tidy, TIDY_AFTER_MS);
}

/**
 * One of the deals whose views the engine wrote when the site was built.
 * @param {string} variant
 */
function pickOpening(variant) {
  /** @type {View[]} */
  const views = JSON.parse(byId("openings").textContent ?? "[]");
  const suitable = views.filter((view) => view.variant === variant);
  return suitable[Math.floor(Math.random() * suitable.length)] ?? null;
}

/**
 * @param {Page} page
 * @param {View} view
 */
function showPicture({ show, state }, view) {
  try {
    // The engine opens every save for playing, whatever was going on when it was stored.
    show({ view: { ...view, mode: "playing" } });
    performance.mark("board-shown");
  } catch {
    // A stored view is only a picture of the save. If it is damaged, the engine draws another.
    state.view = state.own = null;
  }
}
