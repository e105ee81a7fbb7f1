/** The toolbar's one changing button, for what is worth doing just now. Its room is always kept. */

import { button } from "./controls.js";
import { byId, html } from "./dom.js";
import { takeAway } from "./focus.js";

export function momentHome() {
  return html("div", { id: "moment" });
}

/** @param {import("./controls.js").Action | null} action The same label keeps the same button. */
export function setMoment(action) {
  const home = byId("moment");
  if (home.textContent === (action?.label ?? "")) return;
  takeAway(home.firstElementChild);
  if (action) home.append(button(action.label, action.run));
}
