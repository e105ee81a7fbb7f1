import assert from "node:assert/strict";
import { test } from "node:test";
import { findFaults } from "../../web/builder/node/validate-messages.js";
import { chooseLanguage, chooseLocale } from "../../web/js/text/choose-language.js";

test("the first of the browser's languages that we have in any form is chosen", () => {
  const offered = ["de", "en", "pt-BR", "zh-Hans"];
  const chosen = (...wanted) => chooseLanguage(offered, wanted);
  assert.deepEqual([chosen("pt"), chosen("pt-PT"), chosen("DE-at")], ["pt-BR", "pt-BR", "de"]);
  for (const tag of ["zh", "zh-CN", "zh-TW", "zh-Hant-HK"]) assert.equal(chosen(tag), "zh-Hans");
  assert.deepEqual([chosen("sv", "de", "en"), chosen("en-US", "de")], ["de", "en"]);
  assert.deepEqual([chosen("sv"), chosen()], ["en", "en"]);
});

test("between two forms of a language, the script or the region decides", () => {
  const offered = ["pt", "pt-BR", "zh-Hans", "zh-Hant"];
  const chosen = ["zh-TW", "zh-SG", "pt-PT", "pt-BR"].map((tag) => chooseLanguage(offered, [tag]));
  assert.deepEqual(chosen, ["zh-Hant", "zh-Hans", "pt", "pt-BR"]);
});

test("formats are those of the player's region, where it speaks the language", () => {
  assert.equal(chooseLocale("en-GB", ["de-CH", "en-US"]), "en-US");
  assert.equal(chooseLocale("de-DE", ["en-US", "de"]), "de-DE");
  assert.equal(chooseLocale("zh-Hans-CN", ["zh-TW"]), "zh-Hans-CN");
  assert.equal(chooseLocale("en-GB", ["en-US@posix"]), "en-GB");
});

const ENGLISH = {
  "language.courts": "A J Q K",
  "card.spoken": "{rank} of {suit}",
  "card.article": "",
  plain: "Undo",
  card: "Move the {card, card}.",
  left: "{left, number} left",
  count: "{n, plural, =0 {empty} one {# card} other {# cards}}",
  spelt: "{n, plural, =2 {two} other {#}}",
  place: "{place, select, waste {the waste} other {pile {pile}}}",
};

function faults(language, messages) {
  return [...findFaults(language, messages, ENGLISH).values()].flat();
}

test("a translation may inflect, reorder and drop what only English needs", () => {
  const russian = {
    "language.courts": "Т В Д К",
    "card.spoken": "{form, select, acc {{rank}у} other {{rank}}} {suit}",
    card: "{card, card, acc}.",
    left: "{left, plural, one {# а} few {# ы} many {#} other {# ы}}",
    count: "{n, plural, =0 {пусто} one {# а} few {# ы} many {# т} other {# ы}}",
    spelt: "{n, number}",
  };
  assert.deepEqual(faults("ru", russian), []);
  assert.deepEqual(faults("ja", { count: "{n, plural, =0 {空} other {#枚}}" }), []);
  assert.deepEqual(faults("fr", { count: ENGLISH.count }), []);
});

test("each kind of mistake is reported", () => {
  for (const [language, key, text, expected] of [
    ["de", "plian", "x", /no such key/],
    ["de", "plain", " ", /is empty/],
    ["de", "plain", 3, /must be a string/],
    ["de", "language.courts", "BDK", /letters of Ace/],
    ["de", "card", "Zieh {card, card", /cannot be read/],
    ["de", "card", "Zieh.", /\{card\} is left out/],
    ["de", "card", "{card}", /as in English/],
    ["de", "card", "{card, card} {karte}", /no \{karte\}/],
    ["de", "card", "{card, card, dativ}", /the form "dativ"/],
    ["fr", "card", "l'{card, card}", /apostrophe/],
    ["de", "card.spoken", "{rank}", /\{suit\} is left out/],
    ["pl", "count", ENGLISH.count, /plural form "few"/],
    ["ja", "count", ENGLISH.count, /cannot be read/],
    ["de", "count", "{n, plural, one {# a} other {# b}}", /lacks "=0"/],
    ["de", "count", "{n, plural, =0 {a} one {b} other {c}}", /never shows/],
    ["de", "count", "{n, plural, =0 {a} one {# b}}", /no "other"/],
    ["de", "place", "{place, select, other {{pile}}}", /lacks "waste"/],
    ["de", "place", "{place, select, waste {a} ablage {b} other {{pile}}}", /never "ablage"/],
  ])
    assert.match(faults(language, { [key]: text }).join("\n"), expected);
});
