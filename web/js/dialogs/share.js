/** Sharing a link: by the system's share sheet, else the clipboard, else by hand. */

import { html } from "../dom.js";
import { send } from "../game/engine.js";
import { text } from "../text/en.js";
import { openDialog } from "./dialog.js";

/**
 * @typedef {object} Shareable
 * @property {{deal: string, position: string, game: string}} [links]
 * @property {{moves: number, elapsed: number, helped: boolean} | null} [win]
 */

export async function openShare() {
  const words = text.share;
  // The links are made now, because a share sheet opens only straight after a press.
  /** @type {import("../types.js").Reply & Shareable} */
  const { links, win, view } = await send({ do: "share" });
  if (!links) return;
  const outcome = html("p", { role: "status" });
  const field = html("input", {
    type: "text",
    readonly: true,
    hidden: true,
    "aria-label": words.link,
  });

  /**
   * @param {string} fragment
   * @param {string} [message]
   */
  async function share(fragment, message) {
    const url = location.href.split(/[?#]/)[0] + fragment;
    field.value = message ? `${message} ${url}` : url;
    field.hidden = false;
    outcome.textContent = "";
    if (await offerShareSheet({ url, text: message })) return;
    try {
      await navigator.clipboard.writeText(field.value);
      outcome.textContent = words.copied;
    } catch {
      outcome.textContent = words.copyByHand;
      field.select();
    }
  }

  /** @type {(labels: {label: string, detail: string}, fragment: string, message?: string) => HTMLElement} */
  const option = ({ label, detail }, fragment, message) =>
    html(
      "button",
      { type: "button", class: "option", onclick: () => share(fragment, message) },
      label,
      " ",
      html("small", {}, detail),
    );

  const options = html(
    "div",
    { class: "menu" },
    view.daily && win && option(words.result, links.deal, words.resultText(view, win)),
    option(words.deal, links.deal),
    view.state !== "won" && option(words.position, links.position),
    view.moves > 0 && option(words.game, links.game),
  );
  openDialog(
    words.title,
    options,
    outcome,
    field,
    location.protocol === "file:" && html("small", {}, words.fromFile),
  );
}

/**
 * @param {ShareData} data
 * @returns {Promise<boolean>} True if the player saw a sheet, even if they closed it.
 */
async function offerShareSheet(data) {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}
