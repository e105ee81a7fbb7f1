/** The choice of variant, with a line on how hard each is. */

import { CHOICES } from "../../storage/settings.js";
import { t } from "../../text/translate.js";
import { html } from "../../widgets/dom.js";

/**
 * Returns the radio tiles that change the variant setting.
 * @param {import("../../storage/settings.js").SettingsStore} store
 */
export function variantTiles(store) {
  const tiles = CHOICES.variant.map((variant) => {
    const [name, id] = [t(`setting.variant.${variant}`), `about-${variant}`];
    const input = html("input", {
      type: "radio",
      name: "variant",
      value: variant,
      checked: variant === store.values.variant,
      "aria-label": name,
      "aria-describedby": id,
      onchange: () => store.change("variant", variant),
    });
    const about = html("small", { id }, t(`dealMenu.about.${variant}`));
    return html("label", {}, input, html("span", {}, html("b", {}, name), about));
  });
  return html(
    "fieldset",
    { class: "choice" },
    html("legend", {}, t("setting.variant")),
    html("div", { class: "segments variant-tiles" }, ...tiles),
  );
}
