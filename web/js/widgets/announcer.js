/** The live region through which the page speaks to screen readers. */

import { plainText } from "../text/translate.js";
import { byId, html } from "./dom.js";

const ANNOUNCEMENTS_KEPT = 3;

/**
 * Announces a message. Each is a new element, so that a repeated message is read again.
 * @param {import("../text/translate.js").Text} message
 */
export function announce(message) {
  const announcer = byId("announcer");
  announcer.append(html("p", {}, plainText(message)));
  if (announcer.childElementCount > ANNOUNCEMENTS_KEPT) announcer.firstElementChild?.remove();
}
