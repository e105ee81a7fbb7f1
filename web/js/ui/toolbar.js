/** The buttons around the board. */

import { focusBoard } from "../board/places.js";
import { openDealMenu } from "../dialogs/deal-menu.js";
import { openMore } from "../dialogs/more.js";
import { openSettings } from "../dialogs/settings.js";
import { byId } from "../dom.js";
import { viewChanged } from "../game/state.js";
import { text } from "../text/en.js";
import { newDeal, redo, restart, undo } from "./actions.js";
import { tool } from "./controls.js";
import { showHint } from "./hint.js";

export function setUpToolbar() {
  const words = text.toolbar;
  const play = {
    restart: tool("restart", words.restart, restart),
    undo: tool("undo", words.undo, undo),
    redo: tool("redo", words.redo, redo),
    hint: tool("hint", words.hint, showHint),
  };
  const dealMenu = tool("down", words.dealMenu, openDealMenu);
  const more = tool("more", words.more, openMore);
  const settings = tool("settings", words.settings, openSettings);
  for (const opener of [dealMenu, settings, more]) opener.setAttribute("aria-haspopup", "dialog");
  byId("game-tools").append(tool("deal", words.newDeal, newDeal), dealMenu);
  byId("app-tools").append(settings, more);
  byId("play-tools").append(...Object.values(play));

  viewChanged.on((view) => {
    enable(play.restart, !view.reviewing);
    enable(play.undo, !view.reviewing && view.moves > 0);
    enable(play.redo, !view.reviewing && view.moves < view.length);
    enable(play.hint, !view.reviewing && view.state !== "won");
  });
}

/**
 * @param {HTMLButtonElement} button
 * @param {boolean} enabled
 */
function enable(button, enabled) {
  // A disabled button swallows keys, so it must not keep the focus.
  if (!enabled && document.activeElement === button) {
    if (button.matches(":focus-visible")) focusBoard();
    else button.blur();
  }
  button.disabled = !enabled;
}
