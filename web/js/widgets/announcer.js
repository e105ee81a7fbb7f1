/** What a screen reader is told. */

import { spoken } from "../text/translate.js";
import { byId, html } from "./dom.js";

const ANNOUNCEMENTS_KEPT = 3;

/**
 * Each is a new element, so that the same words twice are read twice.
 * @param {import("../text/translate.js").Text} message
 */
export function announce(message) {
  const announcer = byId("announcer");
  announcer.append(html("p", {}, spoken(message)));
  if (announcer.childElementCount > ANNOUNCEMENTS_KEPT) announcer.firstElementChild?.remove();
}
