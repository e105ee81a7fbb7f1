/** The buttons, switches and radio groups that every bar and dialog shares. */

import { html } from "./dom.js";
import { icon } from "./icons.js";

/** @typedef {{label: string, run(): unknown}} Action */
/** @typedef {Action & {icon: import("./icons.js").IconName, isEnabled(): boolean}} MenuItem */
/** @typedef {{label: string, detail?: string}} Labelled */

/** The selector of everything that answers a click. */
export const CONTROLS = "button, a, label, input, select, textarea, summary";
const MAX_CHOICES_IN_A_ROW = 5;

/**
 * Returns a text button.
 * @param {string} label
 * @param {() => unknown} run
 * @param {string} [style] `primary`, `quiet` or nothing.
 */
export function button(label, run, style = "") {
  return html("button", { type: "button", class: `button ${style}`, onclick: () => run() }, label);
}

/**
 * Returns an icon button. The style sheets show its label where there is room.
 * @param {import("./icons.js").IconName} name
 * @param {string} label
 * @param {() => unknown} run
 */
export function tool(name, label, run) {
  const attributes = {
    type: "button",
    class: `tool tool-${name}`,
    "aria-label": label,
    title: label,
  };
  return html(
    "button",
    { ...attributes, onclick: () => run() },
    icon(name),
    html("span", {}, label),
  );
}

/**
 * Makes a key press a mode's button while it is on show, and returns the button. The browser's
 * Back acts as Escape, and the wheel as the arrows.
 * @param {HTMLButtonElement} control
 * @param {"Escape" | "ArrowLeft" | "ArrowRight"} key
 */
export function withKey(control, key) {
  control.setAttribute("aria-keyshortcuts", key);
  return control;
}

/**
 * Returns a menu entry with a label and a line of detail.
 * @param {string} label
 * @param {string} detail
 * @param {() => unknown} run
 */
export function optionButton(label, detail, run) {
  const attributes = { type: "button", class: "option", onclick: () => run() };
  return html("button", attributes, label, " ", html("small", {}, detail));
}

/**
 * Returns a labelled on/off switch.
 * @param {Labelled} labels
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onChange
 */
export function toggle({ label, detail }, checked, onChange) {
  const id = uniqueId();
  const describedBy = detail && `${id}-detail`;
  const input = html("input", {
    id,
    type: "checkbox",
    role: "switch",
    checked,
    "aria-describedby": describedBy,
  });
  input.addEventListener("change", () => onChange(input.checked));
  const text = html(
    "div",
    {},
    html("label", { for: id }, label),
    detail && html("small", { id: describedBy }, detail),
  );
  return html("div", { class: "setting" }, text, input);
}

/**
 * Returns a group of radio buttons, drawn as a segmented control.
 * @param {Labelled} labels
 * @param {Record<string, string>} options Labels by value.
 * @param {string} chosen
 * @param {(value: any) => void} onChange
 */
export function choice({ label, detail }, options, chosen, onChange) {
  const name = uniqueId();
  const radios = Object.entries(options).map(([value, shown]) => {
    const input = html("input", { type: "radio", name, value, checked: value === chosen });
    input.addEventListener("change", () => onChange(value));
    return html("label", { "data-choice": value }, input, html("span", {}, shown));
  });
  const style = radios.length > MAX_CHOICES_IN_A_ROW ? "segments many" : "segments";
  const segments = html("div", { class: style }, ...radios);
  return html(
    "fieldset",
    { class: "choice" },
    html("legend", {}, label),
    detail && html("small", {}, detail),
    segments,
  );
}

/**
 * Returns a section that shows only its title until it is pressed.
 * @param {string} title
 * @param {import("./dom.js").Child[]} content
 */
export function disclosure(title, ...content) {
  const summary = html("summary", {}, html("span", {}, title), icon("down"));
  return html("details", { class: "disclosure" }, summary, ...content);
}

/**
 * Returns a row of labelled statistics.
 * @param {[label: string, value: string][]} entries
 */
export function figures(entries) {
  const items = entries.map(([label, value]) =>
    html("div", {}, html("dt", {}, label), html("dd", {}, value)),
  );
  return html("dl", { class: "figures" }, ...items);
}

/**
 * Returns an entry for the More menu. It can also be passed to other features as an `Action`.
 * @param {MenuItem["icon"]} icon
 * @param {string} label
 * @param {() => unknown} run
 * @returns {MenuItem}
 */
export function menuItem(icon, label, run, isEnabled = () => true) {
  return { icon, label, run, isEnabled };
}

function uniqueId() {
  return `control-${Math.random().toString(36).slice(2)}`;
}
