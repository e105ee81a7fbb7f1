/**
 * Notices: messages that stay until they are dismissed. They are in the message area, over no card.
 */

import { t } from "../text/translate.js";
import { announce } from "./announcer.js";
import { button, tool } from "./controls.js";
import { byId, html } from "./dom.js";
import { bringToFront, removeFromMessageArea } from "./message-area.js";
import { renderText } from "./render-text.js";

/**
 * Shows and announces a notice. Its first action is the primary button.
 * @param {string} name A notice replaces any other of its name.
 * @param {import("../text/translate.js").Text} message
 * @param {{actions?: import("./controls.js").Action[], untilMove?: boolean}} [options]
 */
export function showNotice(name, message, { actions = [], untilMove = false } = {}) {
  closeNotice(name);
  const buttons = actions.map(({ label, run }, index) =>
    button(label, run, index ? "" : "primary"),
  );
  const element = html(
    "div",
    {
      class: "message-box notice",
      "data-fit": 0,
      "data-notice": name,
      "data-until-move": untilMove,
    },
    html("p", {}, renderText(message)),
    ...buttons,
    tool("close", t("notice.dismiss"), () => closeNotice(name)),
  );
  byId("message-area").append(element);
  bringToFront(element);
  announce(message);
}

/**
 * Closes the notice of this name, if it is showing.
 * @param {string} name
 */
export function closeNotice(name) {
  removeFromMessageArea(byId("message-area").querySelector(`[data-notice="${name}"]`));
}

/** Closes the notices that were shown with `untilMove`. */
export function closeNoticesAfterMove() {
  byId("message-area").querySelectorAll("[data-until-move]").forEach(removeFromMessageArea);
}
