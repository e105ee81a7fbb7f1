/** The progress bar while the engine starts, and the reason if it cannot. */

import { lookUp, plainText, t } from "../../text/translate.js";
import { button } from "../../widgets/controls.js";
import { closeDialog } from "../../widgets/dialog.js";
import { byId, html } from "../../widgets/dom.js";

/** @import { Hooks, Page } from "../../game/page.js" */

/**
 * @param {Page} page
 * @returns {Hooks}
 */
export function createLoading({ engine }) {
  const [loading, failure] = [byId("loading"), byId("failure")];
  const bar = html("progress", { max: 1, value: 0, "aria-label": t("loading.label") });
  const stageName = html("span", {});
  const detail = html("small", {});
  loading.append(stageName, bar);
  failure.append(detail, button(t("startup.retry"), engine.restart, "primary"));

  return {
    onView({ places: { waste = [] } }) {
      loading.toggleAttribute("data-thin", waste.length > 1);
    },
    onEngineStatus(status) {
      loading.hidden = status.name !== "loading";
      failure.hidden = status.name !== "failed";
      if (status.name === "loading") {
        bar.value = status.fraction;
        stageName.textContent = t(`loading.${status.stage}`);
      } else if (status.name === "failed") {
        // A dialog would hide the reason, and may itself be waiting for the engine.
        closeDialog();
        byId("failure-text").textContent = plainText(
          lookUp(`startup.failure.${status.code}`) ?? status.code,
        );
        detail.textContent = status.detail;
      }
    },
  };
}
