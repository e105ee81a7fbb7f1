/** The radio group with which a dialog chooses whose records or dailies it shows. */

import { variantName } from "../text/engine-text.js";
import { t } from "../text/translate.js";
import { choice } from "./controls.js";
import { EASY_TO_HARD } from "./easy-to-hard.js";

/**
 * Returns a radio group of the variants, in the order of the dialog that chooses a game.
 * @param {string} chosen
 * @param {(variant: string) => void} onChange
 */
export function variantChoice(chosen, onChange) {
  const names = EASY_TO_HARD.map(({ variant }) => [variant, variantName(variant)]);
  return choice({ label: t("setting.variant") }, Object.fromEntries(names), chosen, onChange);
}
