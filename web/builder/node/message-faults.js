// Holds the messages of one language to the English.
import { parse } from "@messageformat/parser";

/**
 * @typedef {import("./messages.js").Catalogue} Catalogue
 * @typedef {import("@messageformat/parser").Token} Token
 * @typedef {{name: string, kind: string, form: string, branches: Map<string, Token[]>}} Use
 */

/** These put a card into words, and may select on its rank, its suit and the form asked for. */
const CARD_WORDS = ["card.spoken", "card.article"];
/** No count in the game reaches a million, which has a form of its own in French and its kin. */
const COUNTS = Array.from({ length: 200 }, (_, count) => count);
/** What a translation may make of each kind of placeholder in the English. */
const MAY_BECOME = /** @type {Record<string, string[]>} */ ({
  argument: ["argument"],
  card: ["card"],
  select: ["select"],
  number: ["number", "plural"],
  plural: ["number", "plural"],
});
/** @type {Record<string, [shape: RegExp, wanted: string]>} */
const SHAPES = {
  "language.tag": [/^[a-z]{2,3}(-[A-Z][a-z]{3})?(-([A-Z]{2}|\d{3}))?$/, 'a tag such as "de-DE"'],
  "language.courts": [/^\S \S \S \S$/u, 'the letters of Ace, Jack, Queen and King: "A J Q K"'],
  "language.firstDay": [/^[1-7]$/, "a day, from 1 for Monday to 7 for Sunday"],
};

/**
 * @param {string} language
 * @param {Catalogue} catalogue
 * @param {Catalogue} english
 * @returns {Map<string, string[]>} What is wrong with each faulty message. Missing ones are not here.
 */
export function findFaults(language, catalogue, english) {
  const plurals = new Intl.PluralRules(language);
  const cardinal = plurals.resolvedOptions().pluralCategories;
  const englishUses = new Map(Object.entries(english).map(([key, text]) => [key, usesIn(text)]));
  const everyEnglishUse = [...englishUses.values()].flat();
  const forms = CARD_WORDS.flatMap((key) => {
    try {
      return branchesOf(usesIn(catalogue[key] ?? ""), "form");
    } catch {
      return []; // Reported under its own key.
    }
  });

  /** @type {(key: string, text: string) => string[]} */
  function faultsOf(key, text) {
    const theirs = englishUses.get(key);
    if (!theirs) return ["English has no such key"];
    if (typeof text !== "string") return ["must be a string"];
    const [shape, wanted] = SHAPES[key] ?? [];
    if (shape && !shape.test(text)) return [`must be ${wanted}`];
    if (!text.trim() && english[key]?.trim()) return ["is empty"];
    if (/'[{#]/.test(text)) return ["a straight apostrophe hides what follows it: write ’"];
    let ours;
    try {
      ours = usesIn(text, cardinal);
    } catch (error) {
      return [`cannot be read: ${/** @type {Error} */ (error).message.split("\n")[0]}`];
    }
    const noOther = ours.filter(({ branches }) => branches.size > 0 && !branches.has("other"));
    const faults = noOther.map(({ name }) => `{${name}} has no "other"`);
    if (CARD_WORDS.includes(key)) {
      const strangers = ours.filter(({ name }) => !["rank", "suit", "form"].includes(name));
      const lost = theirs.filter(({ name }) => !ours.some((use) => use.name === name));
      return [...faults, ...strangers.map(unknown), ...lost.map(dropped)];
    }
    return [
      ...faults,
      ...ours.flatMap((use) => faultsOfUse(use, theirs)),
      ...theirs.flatMap((use) => whatIsLost(use, ours)),
    ];
  }

  /** @type {(use: Use, theirs: Use[]) => string[]} */
  function faultsOfUse(use, theirs) {
    const { name, kind, form, branches } = use;
    const models = theirs.filter((model) => model.name === name);
    if (models.length === 0) return [unknown(use)];
    if (!models.some((model) => MAY_BECOME[model.kind]?.includes(kind)))
      return [`{${name}} must be written as in English, which has it as: ${models[0]?.kind}`];
    if (form && kind === "card" && !forms.includes(form))
      return [`the form "${form}" is a branch of {form} in neither ${CARD_WORDS.join(" nor ")}`];
    if (kind === "select") {
      const known = branchesOf(everyEnglishUse, name);
      const strays = [...branches.keys()].filter((branch) => !known.includes(branch));
      return strays.map((branch) => `{${name}} is never "${branch}"`);
    }
    if (kind !== "plural" || !(showsCount(use) && [use, ...models].some(inflects))) return [];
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

/** @type {(model: Use, ours: Use[]) => string[]} */
function whatIsLost(model, ours) {
  const { name, kind, branches } = model;
  const uses = ours.filter((use) => use.name === name);
  if (uses.length === 0) return [dropped(model)];
  if (kind === "plural" && showsCount(model) && !uses.some(showsCount))
    return [`{${name}} never shows its number, #`];
  // Beside a bare number, English's exact cases only spell it out.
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
function unknown({ name }) {
  return `there is no {${name}} in this message`;
}

/** @param {Use} use */
function dropped({ name }) {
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
