/** The review's panel in the dock. Its buttons are made once, so they keep a press and the focus. */

import { plainText, sentences, t } from "../../text/translate.js";
import { announce } from "../../widgets/announcer.js";
import { button, tool, withKey } from "../../widgets/controls.js";
import { hideDock, showDock } from "../../widgets/dock.js";
import { html, setAttribute, setChildren, setText } from "../../widgets/dom.js";
import { renderText } from "../../widgets/render-text.js";
import { createStepper } from "./stepper.js";
import { momentAt, stopsOf } from "./stops.js";
import { createTimeline } from "./timeline.js";
import { nameOf } from "./words.js";

/** @import { Review } from "../../engine/protocol.js" */
/** @import { Action, Screen } from "./screens.js" */
/** @import { Stop } from "./stops.js" */

/**
 * @typedef {Record<Action | "close", () => unknown> & {
 *   seek(at: number): unknown, step(by: number): unknown, cursor(): number, visit(stop: Stop): unknown
 * }} Handlers
 */

/**
 * @param {number} length The moves of the game under review.
 * @param {Handlers} on
 */
export function createPanel(length, on) {
  const timeline = createTimeline(length, on);
  const stepper = createStepper((by) => {
    timeline.stopReplay();
    on.step(by);
  });
  const title = html("h2", { tabindex: -1 });
  const text = html("div", { class: "review-text", tabindex: 0 });
  const list = html("ol", { class: "review-stops" });
  const progress = html("progress", { max: 1, value: 0, "aria-label": t("review.reading") });
  const close = withKey(tool("close", t("review.close"), on.close), "Escape");
  close.classList.add("review-close");
  /** @type {Record<Action, HTMLButtonElement>} */
  const buttons = {
    back: button(t("review.back"), on.back),
    undo: button(t("toolbar.undo"), on.undo),
    practise: button(t("review.practisePuzzle"), on.practise),
    playOn: button(t("review.playOn"), on.playOn),
    askCoach: button(t("review.askCoach"), on.askCoach),
    check: button(t("try.check"), on.check),
    tryAgain: button(t("review.tryAgain"), on.tryAgain),
    showMe: button(t("review.showMe"), on.showMe),
    next: button(t("review.onward"), on.next),
  };
  for (const [action, each] of Object.entries(buttons)) each.dataset.action = action;
  const element = html(
    "div",
    { class: "review", "data-fit": 0 },
    html("header", {}, title, stepper.element, close, progress),
    timeline.element,
    text,
    html("div", { class: "review-actions" }, ...Object.values(buttons)),
    list,
  );
  showDock(element, { label: t("review.name") });
  title.focus();
  let [said, listed] = ["", ""];

  /**
   * @param {Screen} screen
   * @param {{state: import("./walk.js").WalkState, review: Review | null, stopIndex: number}} walk
   */
  function show(screen, { state, review, stopIndex }) {
    const focused = document.activeElement;
    setAttribute(element, "data-step", state.name);
    setAttribute(element, "data-outcome", state.result?.outcome ?? null);
    setText(title, screen.title);
    showText(screen, state.name !== "browse" || !screen.lead);
    for (const [action, each] of Object.entries(buttons)) {
      each.hidden = !screen.actions.some((offered) => offered === action);
      each.classList.toggle("primary", action === (screen.primary ?? "next"));
    }
    // It holds its place while the game is read, so that an early tap finds no other button there.
    buttons.next.disabled = !review?.moments;
    // In a try the arrows move about the table, and a stray turn of the wheel must not end it.
    stepper.setKeys(state.name !== "try");
    progress.value = review?.share ?? 0;
    progress.toggleAttribute("data-done", review?.share === 1 || !buttons.askCoach.hidden);
    timeline.show(state.at, review, plainText(screen.lead));
    showStops(review, stopIndex);
    if (element.contains(focused) && !focused?.getClientRects().length) title.focus();
  }

  /**
   * @param {Screen} screen
   * @param {boolean} isAnnounced While browsing, the slider speaks the lead.
   */
  function showText({ title, lead, notes = [], rows = [] }, isAnnounced) {
    const inRows = rows.flatMap(({ label, outcome }) => [label, outcome]);
    const all = plainText(sentences(title, lead, ...notes, ...inRows));
    if (all === said) return;
    said = all;
    setChildren(
      text,
      html("p", { class: "review-lead" }, renderText(lead)),
      ...notes.map((note) => html("p", {}, renderText(note))),
      rows.length > 0 && html("dl", { class: "review-lines" }, ...rows.map(row)),
    );
    text.scrollTop = 0;
    if (isAnnounced) announce(all);
  }

  /** @param {import("./contrast.js").Row} row */
  function row({ kind, label, brief, outcome }) {
    return html(
      "div",
      { "data-line": kind },
      html("dt", { class: "review-full" }, renderText(label)),
      html("dt", { class: "review-brief" }, renderText(brief)),
      " ",
      html("dd", {}, renderText(outcome)),
    );
  }

  /** @type {(review: Review | null, current: number) => void} */
  function showStops(review, current) {
    const stops = stopsOf(review);
    // A mistake may turn out to be the losing move, which changes only its name.
    const all = JSON.stringify([stops, review?.moments?.map(nameOf)]);
    if (all !== listed) setChildren(list, ...stops.map((stop) => stopItem(review, stop)));
    listed = all;
    for (const [index, item] of [...list.children].entries())
      setAttribute(item, "aria-current", index === current ? "step" : null);
  }

  /** @type {(review: Review | null, stop: Stop) => HTMLElement} */
  function stopItem(review, stop) {
    const moment = stop.name === "moment" ? momentAt(review, stop.at) : undefined;
    const name = html("span", {}, moment ? nameOf(moment) : t("review.why"));
    const number = moment && html("small", {}, t("review.atMove", { number: stop.at + 1 }));
    const attributes = { type: "button", onclick: () => on.visit(stop) };
    return html(
      "li",
      { "data-stop-kind": stop.name },
      html("button", attributes, name, " ", number),
    );
  }

  return {
    show,
    stopReplay: timeline.stopReplay,
    close() {
      timeline.close();
      if (element.isConnected) hideDock();
    },
  };
}
