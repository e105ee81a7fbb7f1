/** The menu beside New deal. */
import { refusalText, variantName } from "../../text/engine-text.js";
import { plainText, t } from "../../text/translate.js";
import { button } from "../../widgets/controls.js";
import { closeDialog, closeThen, openDialog } from "../../widgets/dialog.js";
import { html } from "../../widgets/dom.js";
import { settingControl } from "../../widgets/setting-control.js";

/**
 * Creates the New deal menu, which chooses the difficulty or a number for the game on the table.
 * @param {import("../../game/page.js").Page} page
 * @param {Record<"daily" | "games", import("../../widgets/controls.js").Action>} deps
 */
export function createDealMenu(
  { settings, settingsStore, engine, actions, messageLine },
  { daily, games },
) {
  function open() {
    const winnable = settingControl(settingsStore, "winnable");
    const difficulty = settingControl(settingsStore, "grade");
    // Only proved deals have a grade.
    const showDifficulty = () => difficulty.toggleAttribute("disabled", !settings.winnable);
    winnable.addEventListener("change", showDifficulty);
    showDifficulty();
    openDialog(
      t("dealMenu.title"),
      html(
        "div",
        { class: "deal-game" },
        html("h3", {}, variantName(actions.currentVariant())),
        button(games.label, games.run),
      ),
      winnable,
      difficulty,
      html(
        "div",
        { class: "actions" },
        button(daily.label, daily.run),
        button(t("dealMenu.deal"), closeThen(actions.newDeal), "primary"),
      ),
      numberForm(),
    );
  }

  function numberForm() {
    const errorText = html("p", { id: "deal-error", class: "error-text", role: "alert" });
    const input = html("input", {
      id: "deal-number",
      type: "text",
      inputmode: "numeric",
      autocomplete: "off",
      required: true,
      "aria-describedby": "deal-error",
    });
    /** @param {SubmitEvent} event */
    async function onsubmit(event) {
      event.preventDefault();
      const sent = engine.send("deal", { number: input.value, variant: actions.currentVariant() });
      const { error } = await actions.changeGame(sent);
      // The engine may have been starting, and the player may have gone on to something else.
      if (!input.isConnected) return error && messageLine.say(refusalText(error));
      if (!error) return closeDialog();
      errorText.textContent = plainText(refusalText(error));
      input.setAttribute("aria-invalid", "true");
    }
    const submit = html("button", { class: "button" }, t("dealMenu.playNumber"));
    const label = html("label", { for: "deal-number" }, t("dealMenu.number"));
    return html(
      "form",
      { onsubmit },
      label,
      html("div", { class: "field" }, input, submit),
      errorText,
    );
  }

  return { open };
}
