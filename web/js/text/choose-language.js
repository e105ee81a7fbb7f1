/** Matches a browser's languages to ours. */

/**
 * @param {readonly string[]} offered Our languages, such as "de" and "pt-BR".
 * @param {readonly string[]} wanted The browser's, best first.
 */
export function chooseLanguage(offered, wanted) {
  return wanted.map((tag) => nearest(offered, tag)).find(Boolean) ?? "en";
}

/**
 * Whose numbers, dates and weeks to use: the player's own region's, if it speaks the language.
 * @param {string} usual The catalogue's `language.tag`.
 * @param {readonly string[]} wanted
 */
export function chooseLocale(usual, wanted) {
  // Another region may write the language in another script, which would stand out in our text.
  const namesScript = /-[A-Z][a-z]{3}\b/.test(usual);
  const regional = wanted.find((tag) => baseOf(tag) === baseOf(usual) && /^\w+-\w+$/.test(tag));
  return (!namesScript && regional) || usual;
}

/**
 * @param {readonly string[]} offered
 * @param {string} tag
 */
function nearest(offered, tag) {
  const kin = offered.filter((code) => baseOf(code) === baseOf(tag));
  if (kin.length < 2) return kin[0];
  // "zh-TW" becomes "zh-Hant-TW", and "pt" becomes "pt-Latn-BR".
  const subtags = new Intl.Locale(tag).maximize().toString().split("-");
  const fitting = kin.filter((code) => code.split("-").every((part) => subtags.includes(part)));
  return fitting.sort((one, other) => other.length - one.length)[0] ?? kin[0];
}

/** @param {string} tag */
function baseOf(tag) {
  return tag.toLowerCase().split("-")[0];
}
