/** Notices that wait for an answer. They wait in the row of words, so they cover no card. */

import { t } from "../text/translate.js";
import { announce } from "./announcer.js";
import { button, tool } from "./controls.js";
import { bringToFront, removeFromDock } from "./dock.js";
import { byId, html } from "./dom.js";
import { drawn } from "./phrases.js";

/**
 * @param {string} name A notice replaces any other of its name.
 * @param {import("../text/translate.js").Text} message
 * @param {{actions?: import("./controls.js").Action[], untilMove?: boolean}} [how]
 */
export function showNotice(name, message, { actions = [], untilMove = false } = {}) {
  closeNotice(name);
  const buttons = actions.map(({ label, run }, index) =>
    button(label, run, index ? "" : "primary"),
  );
  const element = html(
    "div",
    { class: "words notice", "data-fit": 0, "data-notice": name, "data-until-move": untilMove },
    html("p", {}, drawn(message)),
    ...buttons,
    tool("close", t("notice.dismiss"), () => closeNotice(name)),
  );
  byId("dock").append(element);
  bringToFront(element);
  announce(message);
}

/** @param {string} name */
export function closeNotice(name) {
  removeFromDock(byId("dock").querySelector(`[data-notice="${name}"]`));
}

export function closeNoticesAfterMove() {
  byId("dock").querySelectorAll("[data-until-move]").forEach(removeFromDock);
}
