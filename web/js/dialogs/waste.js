/** Looking through the waste. Every card in it has been seen, so this is not help. */

import { stillCard } from "../board/faces.js";
import { html } from "../dom.js";
import { state } from "../game/state.js";
import { text } from "../text/en.js";
import { openDialog } from "./dialog.js";

export function openWaste() {
  const cards = (state.view?.places.waste ?? []).map(([, name = ""]) =>
    html("li", {}, stillCard(name)),
  );
  const lead = html("p", {}, cards.length > 0 ? text.waste.order : text.waste.empty);
  openDialog(text.waste.title, lead, html("ol", { class: "spread" }, ...cards.reverse()));
}
