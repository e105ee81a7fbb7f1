/**
 * The browser's Back closes what is open. Each open mode, dialog or end panel has an entry in the
 * history, which goes when it closes, so with nothing open Back leaves the page.
 */

import { closeDialog, DIALOG_CHANGE, isDialogOpen } from "../widgets/dialog.js";
import { END_PANEL_CHANGE, isEndPanelShown } from "../widgets/end-panel.js";
import { leaveMode } from "./mode-buttons.js";

/**
 * Listens for Back, and returns the function to call when the mode may have changed.
 * @param {import("../game/state.js").State} state
 */
export function listenToBack(state) {
  let isDroppingEntries = false;
  let search = location.search;

  function openCount() {
    const mode = state.view?.mode ?? "playing";
    return Number(mode !== "playing" || isEndPanelShown()) + Number(isDialogOpen());
  }

  function matchHistory() {
    if (isDroppingEntries) return;
    const open = openCount();
    while (entryCount() < open) addEntry();
    if (entryCount() === open) return;
    [isDroppingEntries, search] = [true, location.search];
    history.go(open - entryCount());
  }

  function onPopState() {
    const wasDropping = isDroppingEntries;
    isDroppingEntries = false;
    // A change of language edits the address while Settings is open.
    if (wasDropping && location.search !== search)
      history.replaceState(history.state, "", location.pathname + search);
    // A link that is put in the address bar also comes this way, as a new entry.
    const isBack = !wasDropping && !location.hash && entryCount() < openCount();
    if (!isBack) matchHistory();
    else if (isDialogOpen()) closeDialog();
    else leaveMode();
  }

  addEventListener("popstate", onPopState);
  addEventListener(DIALOG_CHANGE, matchHistory);
  addEventListener(END_PANEL_CHANGE, matchHistory);
  return matchHistory;
}

/** @returns {number} How many entries this page has added, up to the current one. */
function entryCount() {
  return history.state?.open ?? 0;
}

/** A link that is still being opened moves to the new entry, or Back would open it again. */
function addEntry() {
  const [address, open] = [location.href, entryCount() + 1];
  if (location.hash) history.replaceState(history.state, "", address.split("#")[0]);
  history.pushState({ open }, "", address);
}
