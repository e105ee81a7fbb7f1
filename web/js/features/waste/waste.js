/**
 * A dialog of the cards left in the stock, and the waste at full size. A player could count these
 * cards, so it does not count as help.
 */

import { staticCard } from "../../board/faces.js";
import { count } from "../../text/format.js";
import { rankLetter, t } from "../../text/translate.js";
import { openDialog } from "../../widgets/dialog.js";
import { html } from "../../widgets/dom.js";
import { suitIcon } from "../../widgets/suits.js";

const RANKS = [..."A23456789TJQK"];
const SUITS = [..."CDHS"];

/**
 * Creates the dialog of the stock and the waste.
 * @param {import("../../game/page.js").Page} page
 */
export function createWaste({ state }) {
  function open() {
    if (!state.view) return;
    const { places, unseen } = state.view;
    const { waste, stock = [] } = places;
    const inStock = [
      html("small", {}, t("waste.unseen.detail", { count: stock.length })),
      stock.length > 0 && stockTable(unseen),
    ];
    if (!waste) return void openDialog(t("waste.unseen"), ...inStock);
    const cards = waste.map(([, name = ""]) => html("li", {}, staticCard(name)));
    openDialog(
      t("waste.title"),
      html("section", {}, html("h3", {}, t("waste.unseen")), ...inStock),
      html("h3", {}, t("waste.cards")),
      html("small", {}, t(cards.length > 0 ? "waste.order" : "waste.empty")),
      cards.length > 0 && html("ol", { class: "spread" }, ...cards.reverse()),
    );
  }

  return { open };
}

/** @param {Record<string, number>} unseen */
function stockTable(unseen) {
  const ranks = RANKS.map((rank) =>
    html("th", { scope: "col", translate: "no" }, rankLetter(rank)),
  );
  const rows = SUITS.map((suit) =>
    html(
      "tr",
      {},
      html(
        "th",
        { scope: "row" },
        suitIcon(suit),
        html("span", { class: "visually-hidden" }, t("waste.suit", { suit })),
      ),
      ...RANKS.map((rank) => {
        const copies = unseen[rank + suit] ?? 0;
        return html("td", { "data-copies": copies }, count(copies));
      }),
    ),
  );
  return html(
    "table",
    { class: "stock-table", "aria-label": t("waste.unseen") },
    html("thead", {}, html("tr", {}, html("td", {}), ...ranks)),
    html("tbody", {}, ...rows),
  );
}
