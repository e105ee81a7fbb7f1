/** Every word on the page comes through here, from the catalogue in web/locales. */

export const USUAL_COURTS = "A J Q K";

/**
 * @typedef {keyof typeof import("../../locales/en.json")} Key
 * @typedef {import("./placeholders.js").Placeholders} Placeholders
 * @typedef {{card: string, form?: string}} CardMention `form` is its grammatical case.
 * @typedef {(string | CardMention)[]} Phrase Words with cards among them.
 * @typedef {string | Phrase} Text
 */

/**
 * @template {Key} K
 * @typedef {K extends keyof Placeholders ? [values: Placeholders[K]] : []} Values
 */

/**
 * A message as a string, with any card in words.
 * @template {Key} K
 * @param {K} key
 * @param {Values<K>} values
 */
export function t(key, ...values) {
  return spoken(phrase(key, ...values));
}

/**
 * A message whose cards can still be drawn or spoken.
 * @template {Key} K
 * @param {K} key
 * @param {Values<K>} values
 */
export function phrase(key, ...values) {
  return lookUp(key, ...values) ?? [key];
}

/**
 * For a key made from data, such as an engine's code, which the type checker cannot follow.
 * @param {string} key
 * @param {object} [values]
 * @returns {Phrase | undefined}
 */
export function lookUp(key, values = {}) {
  // The language's own script has left its compiled messages here.
  const message = Reflect.get(globalThis, "lucasMessages")[key];
  return message && flatten(message(values));
}

/**
 * Whole sentences, one after another.
 * @param {(Text | false | null | undefined)[]} texts
 * @returns {Phrase}
 */
export function sentences(...texts) {
  const gap = t("language.betweenSentences");
  return flatten(texts.filter(Boolean).map((text, index) => [index > 0 ? gap : "", text]));
}

/**
 * @param {Text} text
 * @returns {string}
 */
export function spoken(text) {
  if (typeof text === "string") return text;
  /** @param {CardMention} mention */
  const inWords = (mention) => articleOf(mention) + spokenCard(mention.card, mention.form);
  return text.map((part) => (typeof part === "string" ? part : inWords(part))).join("");
}

/**
 * What stands before a card, drawn or spoken, where that depends on the card: "le ", "la ", "l’".
 * @param {CardMention} mention
 */
export function articleOf({ card, form }) {
  return form ? spoken(lookUp("card.article", { rank: card[0], suit: card[1], form }) ?? "") : "";
}

/** @param {string} rank As a card's corner shows it. */
export function rankLetter(rank) {
  const isOwn = document.documentElement.dataset.courts === "own";
  const own = isOwn && t("language.courts").split(" ")[USUAL_COURTS.split(" ").indexOf(rank)];
  return own || (rank === "T" ? "10" : rank);
}

/**
 * @param {string} card Such as "TH".
 * @param {string} [form]
 * @returns {string}
 */
export function spokenCard(card, form = "") {
  return spoken(
    lookUp("card.spoken", { rank: card.charAt(0), suit: card.charAt(1), form }) ?? card,
  );
}

/**
 * @param {unknown} part
 * @returns {Phrase}
 */
function flatten(part) {
  if (Array.isArray(part)) return part.flatMap(flatten);
  return [part instanceof Object ? /** @type {CardMention} */ (part) : String(part ?? "")];
}
