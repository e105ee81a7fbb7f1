/** Links in the address bar. The engine reads them; a game in progress is never just replaced. */

import { confirm } from "../dialogs/dialog.js";
import { text } from "../text/en.js";
import { changeGame } from "./actions.js";
import { showNotice } from "./notices.js";
import { startReview } from "./review.js";

export function linkInAddress() {
  return location.hash.length > 1 ? location.hash : undefined;
}

export function watchAddress() {
  addEventListener("hashchange", async () => {
    const link = linkInAddress();
    if (link) settleLink(link, await changeGame({ do: "link", link }));
  });
}

/**
 * Acts on the engine's answer to a link.
 * @param {string} link
 * @param {import("../types.js").Reply} reply
 */
export async function settleLink(link, { error, ask, replay }) {
  // Left in the address, the link would be followed again by every reload.
  if (location.hash === link) history.replaceState(null, "", location.href.split("#")[0]);
  if (error) showNotice("link", text.links.bad(text.refusal(error)), { untilMove: true });
  else if (replay) startReview({ cursor: 0 });
  else if (ask && (await confirm(text.links.replace(ask)))) {
    changeGame({ do: "link", link, sure: true });
  }
}
