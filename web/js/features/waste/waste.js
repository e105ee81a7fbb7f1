/** Looking through the waste. Every card in it has been seen, so this is not help. */

import { stillCard } from "../../board/faces.js";
import { t } from "../../text/translate.js";
import { openDialog } from "../../widgets/dialog.js";
import { html } from "../../widgets/dom.js";

/** @param {import("../../game/page.js").Page} page */
export function createWaste({ state }) {
  function open() {
    const cards = (state.view?.places.waste ?? []).map(([, name = ""]) =>
      html("li", {}, stillCard(name)),
    );
    const lead = html("p", {}, t(cards.length > 0 ? "waste.order" : "waste.empty"));
    openDialog(t("waste.title"), lead, html("ol", { class: "spread" }, ...cards.reverse()));
  }

  return { open };
}
