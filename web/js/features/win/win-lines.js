/** The win panel's text: the result, and what it has earned: praise, par and a harder game. */

import { variantName } from "../../text/engine-text.js";
import { duration } from "../../text/format.js";
import { plainText, sentences, t } from "../../text/translate.js";
import { announce } from "../../widgets/announcer.js";
import { button } from "../../widgets/controls.js";
import { html } from "../../widgets/dom.js";

/** @import { WinSummary, Result, View } from "../../engine/protocol.js" */
/** @import { Page } from "../../game/page.js" */

const MAX_NOTABLE_FEATS = 3;

/**
 * Returns the heading, which does not give the player a win that the solver or a link played.
 * @param {View} view
 */
export function title(view) {
  return t(view.win?.borrowed ? "win.borrowed" : "win.title");
}

/**
 * Describes a won game's moves and time.
 * @param {View} view
 */
export function result(view) {
  const { moves, elapsed, helped } = view.win ?? view;
  return t("win.result", { moves, time: duration(elapsed), helped });
}

/**
 * Returns the panel's lines, which fill in as the engine replies.
 * @param {Page} page
 * @param {View} view
 * @param {(own: Result) => string | null} comparison
 */
export function winLines(page, view, comparison) {
  const notable = html("p", { class: "end-praise" });
  const par = html("p", {});
  const rival = html("p", {});
  const step = html("p", {});
  const isShown = () => page.state.view?.id === view.id && page.state.view.state === "won";
  const compare = () => rival.replaceChildren(comparison(view.win ?? view) ?? "");

  async function fill() {
    const summary = await page.engine.send("winSummary", {}, isShown);
    if (!summary.earned) return announce(rival.textContent ?? "");
    const feats = (summary.notable ?? []).slice(0, MAX_NOTABLE_FEATS).map(({ feat, length }) => {
      const values = { length, grade: view.grade ?? "" };
      return t(`win.praise.${feat}`, values);
    });
    notable.textContent = plainText(sentences(...feats));
    if (summary.stepUp) step.append(stepButton(page, view, summary.stepUp));
    announce(sentences(notable.textContent, rival.textContent));
    const found = await page.engine.runJob("par", {}, { isWanted: isShown });
    if (!found?.par) return;
    const beaten = (view.win ?? view).moves < found.par;
    par.textContent = t("win.coach", { par: found.par, beaten });
  }

  compare();
  if (view.deal) fill();
  return { elements: [notable, html("p", {}, result(view)), par, rival, step], compare };
}

/**
 * @param {Page} page
 * @param {View} view
 * @param {NonNullable<WinSummary["stepUp"]>} step
 */
function stepButton({ settingsStore, actions }, view, { variant, grade }) {
  const label =
    variant === view.variant
      ? t("win.nextGrade", { grade })
      : t("win.nextGame", { variantName: variantName(variant) });

  function stepUp() {
    settingsStore.change("winnable", true);
    settingsStore.change("grade", grade);
    if (variant === view.variant) actions.newDeal();
    else actions.playVariant(variant);
  }

  return button(label, stepUp, "quiet");
}
