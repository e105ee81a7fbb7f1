// Validates the messages of one language against the English ones.
import { parse } from "@messageformat/parser";

/**
 * @typedef {import("./messages.js").Catalogue} Catalogue
 * @typedef {import("@messageformat/parser").Token} Token
 *
 * A `Use` is one occurrence of a placeholder in a message.
 * @typedef {{name: string, kind: string, form: string, branches: Map<string, Token[]>}} Use
 */

/** These messages name a card. They may select on its rank, its suit and the form asked for. */
const CARD_NAME_KEYS = ["card.spoken", "card.article"];
/** The counts whose plural forms are required. French's form for millions is never needed. */
const COUNTS = Array.from({ length: 200 }, (_, count) => count);
/** For each kind of placeholder in English, the kinds that a translation may use instead. */
const ALLOWED_KINDS = /** @type {Record<string, string[]>} */ ({
  argument: ["argument"],
  card: ["card"],
  select: ["select"],
  number: ["number", "plural"],
  plural: ["number", "plural"],
});
/** @type {Record<string, [pattern: RegExp, description: string]>} */
const REQUIRED_FORMATS = {
  "language.tag": [/^[a-z]{2,3}(-[A-Z][a-z]{3})?(-([A-Z]{2}|\d{3}))?$/, 'a tag such as "de-DE"'],
  "language.courts": [/^\S \S \S \S$/u, 'the letters of Ace, Jack, Queen and King: "A J Q K"'],
  "language.firstDay": [/^[1-7]$/, "a day, from 1 for Monday to 7 for Sunday"],
};

/**
 * @param {string} language
 * @param {Catalogue} catalogue
 * @param {Catalogue} english
 * @returns {Map<string, string[]>} What is wrong with each faulty message. Ignores missing ones.
 */
export function findFaults(language, catalogue, english) {
  const plurals = new Intl.PluralRules(language);
  const cardinal = plurals.resolvedOptions().pluralCategories;
  const englishUses = new Map(Object.entries(english).map(([key, text]) => [key, usesIn(text)]));
  const everyEnglishUse = [...englishUses.values()].flat();
  const forms = CARD_NAME_KEYS.flatMap((key) => {
    try {
      return branchesOf(usesIn(catalogue[key] ?? ""), "form");
    } catch {
      return []; // Reported under its own key.
    }
  });

  /** @type {(key: string, text: string) => string[]} */
  function faultsOf(key, text) {
    const expected = englishUses.get(key);
    if (!expected) return ["English has no such key"];
    if (typeof text !== "string") return ["must be a string"];
    const [pattern, description] = REQUIRED_FORMATS[key] ?? [];
    if (pattern && !pattern.test(text)) return [`must be ${description}`];
    if (!text.trim() && english[key]?.trim()) return ["is empty"];
    if (/'[{#]/.test(text)) return ["a straight apostrophe hides what follows it: write ’"];
    let actual;
    try {
      actual = usesIn(text, cardinal);
    } catch (error) {
      return [`cannot be read: ${/** @type {Error} */ (error).message.split("\n")[0]}`];
    }
    const noOther = actual.filter(({ branches }) => branches.size > 0 && !branches.has("other"));
    const faults = noOther.map(({ name }) => `{${name}} has no "other"`);
    if (CARD_NAME_KEYS.includes(key)) {
      const extra = actual.filter(({ name }) => !["rank", "suit", "form"].includes(name));
      const lost = expected.filter(({ name }) => !actual.some((use) => use.name === name));
      return [...faults, ...extra.map(unknownFault), ...lost.map(omittedFault)];
    }
    return [
      ...faults,
      ...actual.flatMap((use) => faultsOfUse(use, expected)),
      ...expected.flatMap((use) => findOmissions(use, actual)),
    ];
  }

  /** @type {(use: Use, expected: Use[]) => string[]} */
  function faultsOfUse(use, expected) {
    const { name, kind, form, branches } = use;
    const originals = expected.filter((original) => original.name === name);
    if (originals.length === 0) return [unknownFault(use)];
    if (!originals.some((original) => ALLOWED_KINDS[original.kind]?.includes(kind)))
      return [`{${name}} must be written as in English, which has it as: ${originals[0]?.kind}`];
    if (form && kind === "card" && !forms.includes(form))
      return [
        `the form "${form}" is a branch of {form} in neither ${CARD_NAME_KEYS.join(" nor ")}`,
      ];
    if (kind === "select") {
      const known = branchesOf(everyEnglishUse, name);
      const extra = [...branches.keys()].filter((branch) => !known.includes(branch));
      return extra.map((branch) => `{${name}} is never "${branch}"`);
    }
    if (kind !== "plural" || !(showsCount(use) && [use, ...originals].some(inflects))) return [];
    if (isBareNumber(branches.get("other"))) return [];
    const needed = COUNTS.filter((n) => !branches.has(`=${n}`)).map((n) => plurals.select(n));
    const absent = [...new Set(needed)].filter((category) => !branches.has(category));
    return absent.map((category) => `{${name}} lacks the plural form "${category}"`);
  }

  const found = Object.entries(catalogue).map(
    ([key, text]) => /** @type {[string, string[]]} */ ([key, [...new Set(faultsOf(key, text))]]),
  );
  return new Map(found.filter(([, faults]) => faults.length > 0));
}

/** @type {(original: Use, actual: Use[]) => string[]} */
function findOmissions(original, actual) {
  const { name, kind, branches } = original;
  const uses = actual.filter((use) => use.name === name);
  if (uses.length === 0) return [omittedFault(original)];
  if (kind === "plural" && showsCount(original) && !uses.some(showsCount))
    return [`{${name}} never shows its number, #`];
  // If "other" is just the number, the exact cases only spell it out, so they are optional.
  if (kind === "plural" && isBareNumber(branches.get("other"))) return [];
  const needed = [...branches.keys()].filter((key) => kind === "select" || key.startsWith("="));
  const kept = branchesOf(uses, name);
  return needed.filter((key) => !kept.includes(key)).map((key) => `{${name}} lacks "${key}"`);
}

/** @param {Use} use */
function showsCount({ kind, branches }) {
  const tokens = [...branches.values()].flat();
  return kind === "number" || tokens.some(({ type }) => type === "octothorpe");
}

/** Whether the words change with the number. @param {Use} use */
function inflects({ branches }) {
  return ["=1", "one", "two", "few", "many"].some((branch) => branches.has(branch));
}

/** @param {Token[]} [tokens] */
function isBareNumber(tokens) {
  return tokens?.length === 1 && tokens[0]?.type === "octothorpe";
}

/** @param {Use} use */
function unknownFault({ name }) {
  return `there is no {${name}} in this message`;
}

/** @param {Use} use */
function omittedFault({ name }) {
  return `{${name}} is left out`;
}

/** @type {(uses: Use[], name: string) => string[]} */
function branchesOf(uses, name) {
  return uses.flatMap((use) => (use.name === name ? [...use.branches.keys()] : []));
}

/**
 * Every placeholder, in order, with those inside branches.
 * @param {string} text
 * @param {Intl.LDMLPluralRule[]} [cardinal] The plural forms that may be used.
 * @returns {Use[]}
 */
export function usesIn(text, cardinal) {
  /** @type {(tokens: Token[]) => Use[]} */
  const collect = (tokens) =>
    tokens.flatMap((token) => {
      if (!("arg" in token)) return [];
      const cases = "cases" in token ? token.cases : [];
      const param = token.type === "function" ? (token.param ?? []) : [];
      const use = {
        name: token.arg,
        kind: token.type === "function" ? token.key : token.type,
        form: param.map((part) => ("value" in part ? part.value.trim() : "")).join(""),
        branches: new Map(cases.map(({ key, tokens }) => [key, tokens])),
      };
      return [use, ...cases.flatMap((one) => collect(one.tokens))];
    });
  return collect(parse(text, cardinal && { cardinal }));
}
