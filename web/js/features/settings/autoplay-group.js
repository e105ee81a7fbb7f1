/** The settings for what a tap on a card does. */

import { t } from "../../text/translate.js";
import { toggle } from "../../widgets/controls.js";
import { html } from "../../widgets/dom.js";
import { settingControl } from "../../widgets/setting-control.js";

/**
 * Returns the Autoplay switch and, while that is off, the switch for tapping a card and then its
 * place. `tapToSelect` overrides `autoplay`, so Autoplay shows as off where both are stored as on.
 * @param {import("../../storage/settings.js").SettingsStore} store
 */
export function autoplayGroup(store) {
  const alternative = html("div", { class: "sub-setting" });
  const isAutoplayOn = () => store.values.autoplay && !store.values.tapToSelect;

  function showAlternative() {
    alternative.replaceChildren(isAutoplayOn() ? "" : settingControl(store, "tapToSelect"));
  }

  const labels = { label: t("setting.autoplay"), detail: t("setting.autoplay.detail") };
  const autoplay = toggle(labels, isAutoplayOn(), (isOn) => {
    store.change("autoplay", isOn);
    store.change("tapToSelect", false);
    showAlternative();
  });
  alternative.addEventListener("change", () => store.change("autoplay", false));
  showAlternative();
  return html("div", {}, autoplay, alternative);
}
