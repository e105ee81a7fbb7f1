/** The progress bar while the engine starts, and the reason if it cannot. */

import { byId, html } from "../dom.js";
import { loadProgressed, startEngine, startFailed } from "../game/engine.js";
import { engineChanged, state } from "../game/state.js";
import { text } from "../text/en.js";
import { button } from "./controls.js";

export function setUpLoading() {
  const words = text.loading;
  const [loading, failure] = [byId("loading"), byId("failure")];
  const bar = html("progress", { max: 1, value: 0, "aria-label": words.label });
  const stageName = html("span", {}, words.stages.download);
  const detail = html("small", {});
  loading.append(stageName, bar);
  failure.append(detail, button(words.retry, startEngine, "primary"));

  function show() {
    loading.hidden = state.engine !== "loading";
    failure.hidden = state.engine !== "failed";
  }
  show();
  engineChanged.on(show);
  loadProgressed.on((fraction, stage) => {
    bar.value = fraction;
    stageName.textContent = words.stages[stage];
  });
  startFailed.on((code, technical) => {
    byId("failure-text").textContent = words.failures[code] ?? code;
    detail.textContent = technical;
  });
}
