/** Notices that wait for an answer. They take room of their own, so they never cover a card. */

import { t } from "../text/translate.js";
import { announce } from "./announcer.js";
import { button, tool } from "./controls.js";
import { byId, html } from "./dom.js";
import { takeAway } from "./focus.js";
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
    { class: "notice", "data-notice": name, "data-until-move": untilMove },
    html("p", {}, drawn(message)),
    buttons.length > 0 && html("div", { class: "actions" }, ...buttons),
    tool("close", t("notice.dismiss"), () => closeNotice(name)),
  );
  byId("dock").append(element);
  announce(message);
}

/** @param {string} name */
export function closeNotice(name) {
  takeAway(byId("dock").querySelector(`[data-notice="${name}"]`));
}

export function closeNoticesAfterMove() {
  byId("dock").querySelectorAll("[data-until-move]").forEach(takeAway);
}
