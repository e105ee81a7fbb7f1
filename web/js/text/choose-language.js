/** Matches a browser's languages to ours. */

/**
 * Returns the first of the browser's languages that we have in any form, or else English.
 * @param {readonly string[]} offered Our languages, such as "de" and "pt-BR".
 * @param {readonly string[]} wanted The browser's, best first.
 */
export function chooseLanguage(offered, wanted) {
  return wanted.map((tag) => nearest(offered, tag)).find(Boolean) ?? "en";
}

/**
 * Returns the locale for numbers and dates: the player's own region, if it uses this language.
 * @param {string} defaultTag The catalogue's `language.tag`.
 * @param {readonly string[]} wanted
 */
export function chooseLocale(defaultTag, wanted) {
  // Another region may write the language in another script, which would stand out in our text.
  const namesScript = /-[A-Z][a-z]{3}\b/.test(defaultTag);
  const regional = wanted.find(
    (tag) => baseOf(tag) === baseOf(defaultTag) && /^\w+-\w+$/.test(tag),
  );
  return (!namesScript && regional) || defaultTag;
}

/**
 * Returns the offered language that best matches a tag, if any has the same base language.
 * @param {readonly string[]} offered
 * @param {string} tag
 */
function nearest(offered, tag) {
  const candidates = offered.filter((code) => baseOf(code) === baseOf(tag));
  if (candidates.length < 2) return candidates[0];
  // "zh-TW" becomes "zh-Hant-TW", and "pt" becomes "pt-Latn-BR".
  const subtags = new Intl.Locale(tag).maximize().toString().split("-");
  const fitting = candidates.filter((code) =>
    code.split("-").every((part) => subtags.includes(part)),
  );
  return fitting.sort((one, other) => other.length - one.length)[0] ?? candidates[0];
}

/** @param {string} tag */
function baseOf(tag) {
  return tag.toLowerCase().split("-")[0];
}
