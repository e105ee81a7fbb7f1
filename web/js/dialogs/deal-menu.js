/** The menu beside New deal. */

import { html } from "../dom.js";
import { settings } from "../storage/settings.js";
import { text } from "../text/en.js";
import { changeGame, newDeal } from "../ui/actions.js";
import { button } from "../ui/controls.js";
import { openDaily } from "./daily.js";
import { closeDialog, closing, openDialog } from "./dialog.js";
import { settingControl } from "./settings.js";

export function openDealMenu() {
  const words = text.deal;
  const winnable = settingControl("winnable", words.winnable);
  const difficulty = settingControl("grade", { ...words.difficulty, choices: text.grades });
  // Only proved deals have a grade.
  const showDifficulty = () => difficulty.toggleAttribute("disabled", !settings.winnable);
  winnable.addEventListener("change", showDifficulty);
  showDifficulty();
  openDialog(
    words.title,
    settingControl("variant", { label: words.variant, choices: text.variants }),
    winnable,
    difficulty,
    html(
      "div",
      { class: "actions" },
      button(words.daily, openDaily),
      button(words.deal, closing(newDeal), "primary"),
    ),
    numberForm(),
  );
}

function numberForm() {
  const fault = html("p", { id: "deal-fault", class: "fault", role: "alert" });
  const input = html("input", {
    id: "deal-number",
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
    required: true,
    "aria-describedby": "deal-fault",
  });
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const { error } = await changeGame({
      do: "deal",
      number: input.value,
      variant: settings.variant,
    });
    if (!error) return closeDialog();
    fault.textContent = text.refusal(error);
    input.setAttribute("aria-invalid", "true");
  }
  const submit = html("button", { class: "button" }, text.deal.playNumber);
  const label = html("label", { for: "deal-number" }, text.deal.number);
  return html("form", { onsubmit }, label, html("div", { class: "field" }, input, submit), fault);
}
