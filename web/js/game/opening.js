/** Starts the engine on the stored game or a new one, and shows that game while Python loads. */

import { MOVES_CARDS } from "../engine/commands.js";
import { byId } from "../widgets/dom.js";

/** @import { View } from "../engine/protocol.js" */
/** @import { Request } from "../engine/queue.js" */
/** @import { Page } from "./page.js" */

const CATCH_UP_AFTER_MS = 100;
const PRE_SOLVE_AFTER_MS = 500;

/**
 * @param {Page} page
 * @param {object} deps
 * @param {string | undefined} deps.link The link in the address bar.
 * @param {(request: {link: string}) => unknown} deps.followLink
 * @param {(what: "game" | "settings", fault: "damaged" | "newer") => void} deps.onUnreadable
 */
export async function openTable(page, { link: followed, followLink, onUnreadable }) {
  const { archive, engine, settings } = page;
  const settingsFault = page.settingsStore.load();
  const loaded = archive.loadTable();
  const table = typeof loaded === "string" ? null : loaded;
  const pending = table?.pending ?? [];
  // Moves that are still to be made belong to the stored table, so a new link waits for them.
  const laterLink = pending.length > 0 ? followed : undefined;
  const link = (laterLink ? undefined : followed) ?? table?.open.link;
  const { variant, winnable } = settings;
  const opening = table || link ? null : pickOpening(variant);
  const fields = table?.open ?? (opening && { number: String(opening.deal) });
  // A link replaces a game that is not in progress, so that game would only flash by.
  const view = link && !table?.view?.inProgress ? null : (table?.view ?? opening);
  // Python takes longest, so it starts before the board is drawn.
  const started = engine.start({ variant, winnable, ...fields, link }, view);
  archive.prepare();
  if (settingsFault) onUnreadable("settings", settingsFault);
  if (typeof loaded === "string") onUnreadable("game", loaded);
  if (view) showStoredView(page, view);
  const showsOwnGame = !link || (view && !table?.open.link);
  if (fields && showsOwnGame) archive.setOpening(fields);
  // Moves in a puzzle wait for it to be laid out again.
  if (link) await started;
  repeatMoves(page, pending);
  await started;
  if (laterLink) followLink({ link: laterLink });
  setTimeout(archive.catchUp, CATCH_UP_AFTER_MS);
  setTimeout(() => engine.send("preSolve"), PRE_SOLVE_AFTER_MS);
}

/**
 * Makes the moves that the page was closed too soon to make.
 * @param {Page} page
 * @param {Request[]} moves
 */
function repeatMoves({ engine, actions }, moves) {
  for (const { do: command, from, to, count } of moves) {
    const cards = { from: String(from), to: String(to), count: Math.trunc(Number(count)) || 1 };
    if (command === "undo") actions.undo();
    else if (MOVES_CARDS.includes(command))
      actions.play(engine.send(/** @type {"move"} */ (command), cards));
  }
}

/**
 * Returns one of the deals whose views the engine wrote when the site was built.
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
function showStoredView({ show, state }, view) {
  try {
    // The engine opens every save for playing, whatever was going on when it was stored.
    show({ view: { ...view, mode: "playing" } });
    performance.mark("board-shown");
  } catch {
    // A stored view is only a picture of the save. If it is damaged, the engine draws another.
    state.view = state.own = null;
  }
}
