/** Looks up and formats the messages in web/locales. All text on the page comes through here. */

export const USUAL_COURTS = "A J Q K";

/**
 * @typedef {keyof typeof import("../../locales/en.json")} Key
 * @typedef {import("./placeholders.js").Placeholders} Placeholders
 * @typedef {{card: string, form?: string}} CardMention `form` is its grammatical case.
 * @typedef {(string | CardMention)[]} Phrase Text in which cards are kept as objects.
 * @typedef {string | Phrase} Text
 */

/**
 * @template {Key} K
 * @typedef {K extends keyof Placeholders ? [values: Placeholders[K]] : []} Values
 */

/**
 * Returns a message as a string, with any cards spelt out.
 * @template {Key} K
 * @param {K} key
 * @param {Values<K>} values
 */
export function t(key, ...values) {
  return plainText(phrase(key, ...values));
}

/**
 * Returns a message as a phrase, whose cards can then be rendered as icons or spelt out.
 * @template {Key} K
 * @param {K} key
 * @param {Values<K>} values
 */
export function phrase(key, ...values) {
  return lookUp(key, ...values) ?? [key];
}

/**
 * Returns the phrase for a key built at run time, which the type checker cannot check, or undefined
 * if there is no such message.
 * @param {string} key
 * @param {object} [values]
 * @returns {Phrase | undefined}
 */
export function lookUp(key, values = {}) {
  // The language's script, loaded before the app, puts its compiled messages in this global.
  const message = Reflect.get(globalThis, "lucasMessages")[key];
  return message && flatten(message(values));
}

/**
 * Joins sentences into one phrase, skipping falsy ones.
 * @param {(Text | false | null | undefined)[]} texts
 * @returns {Phrase}
 */
export function sentences(...texts) {
  const gap = t("language.betweenSentences");
  return flatten(texts.filter(Boolean).map((text, index) => [index > 0 ? gap : "", text]));
}

/**
 * Converts text to a plain string, with any cards spelt out.
 * @param {Text} text
 * @returns {string}
 */
export function plainText(text) {
  if (typeof text === "string") return text;
  /** @param {CardMention} mention */
  const inWords = (mention) => articleOf(mention) + spokenCard(mention.card, mention.form);
  return text.map((part) => (typeof part === "string" ? part : inWords(part))).join("");
}

/**
 * Returns the article before a card, in languages where it depends on the card: "le ", "la ", "l’".
 * @param {CardMention} mention
 */
export function articleOf({ card, form }) {
  return form
    ? plainText(lookUp("card.article", { rank: card[0], suit: card[1], form }) ?? "")
    : "";
}

/**
 * Returns a rank as a card's corner shows it: "10" for "T", and the chosen court letters.
 * @param {string} rank
 */
export function rankLetter(rank) {
  const isOwn = document.documentElement.dataset.courts === "own";
  const own = isOwn && t("language.courts").split(" ")[USUAL_COURTS.split(" ").indexOf(rank)];
  return own || (rank === "T" ? "10" : rank);
}

/**
 * Returns a card's name in words, such as "ten of hearts".
 * @param {string} card Such as "TH".
 * @param {string} [form]
 * @returns {string}
 */
export function spokenCard(card, form = "") {
  return plainText(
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
