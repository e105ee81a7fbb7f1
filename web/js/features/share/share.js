/**
 * Shares a link through the system's share sheet, or else the clipboard, or else a field to copy.
 */

import { variantName } from "../../text/engine-text.js";
import { duration, showDate } from "../../text/format.js";
import { t } from "../../text/translate.js";
import { menuItem, optionButton } from "../../widgets/controls.js";
import { closeDialog, openDialog } from "../../widgets/dialog.js";
import { html } from "../../widgets/dom.js";

/**
 * Creates the Share dialog's menu item.
 * @param {import("../../game/page.js").Page} page
 */
export function createShare(page) {
  const isOffered = () => !page.state.view?.exercise?.lesson;
  return { menuItem: menuItem("share", t("share.title"), () => openShare(page), isOffered) };
}

/** @param {import("../../game/page.js").Page} page */
async function openShare({ engine, state }) {
  const waiting =
    state.engine !== "ready"
      ? openDialog(t("share.title"), html("p", {}, t("loading.start")))
      : null;
  // The links are made now, because a share sheet opens only straight after a press.
  const { links, win, view } = await engine.send("share");
  if (waiting && !waiting.open) return;
  if (!links) return waiting && closeDialog();
  const outcome = html("p", { role: "status" });
  const field = html("input", {
    type: "text",
    readonly: true,
    hidden: true,
    "aria-label": t("share.link"),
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
    // Given both `text` and `url`, Copy in the iOS share sheet can drop the `url`.
    if (await offerShareSheet(message ? { text: field.value } : { url })) return;
    try {
      await navigator.clipboard.writeText(field.value);
      outcome.textContent = t("share.copied");
    } catch {
      outcome.textContent = t("share.copyByHand");
      field.select();
    }
  }

  /** @type {(kind: "result" | "deal" | "position" | "game" | "puzzle", fragment: string, message?: string, detail?: string) => HTMLElement} */
  const option = (kind, fragment, message, detail = t(`share.${kind}.detail`)) =>
    optionButton(t(`share.${kind}`), detail, () => share(fragment, message));

  const won = win && { ...win, game: variantName(view.variant), time: duration(win.elapsed) };
  const result = view.daily && won && t("share.result.won", { ...won, date: showDate(view.daily) });
  const challengeText =
    won && !view.daily ? t("share.deal.won", { ...won, deal: String(view.deal) }) : undefined;
  const { puzzle, stars = 0 } = view.exercise ?? {};
  const puzzleText =
    puzzle && stars > 0
      ? t("share.puzzle.text", {
          number: String(puzzle.number),
          stars: "★".repeat(stars),
          moves: view.moves,
        })
      : undefined;
  const offers = puzzle
    ? [option("puzzle", puzzle.link, puzzleText)]
    : [
        result && option("result", links.challenge ?? links.deal, result),
        links.challenge
          ? option("deal", links.challenge, challengeText, t("share.deal.challenge"))
          : option("deal", links.deal),
        view.state !== "won" && option("position", links.position),
        (view.mode === "reviewing" ? view.length : view.moves) > 0 && option("game", links.game),
      ];
  const options = html("div", { class: "menu" }, ...offers);
  openDialog(
    t("share.title"),
    options,
    outcome,
    field,
    location.protocol === "file:" && html("small", {}, t("share.fromFile")),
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
