import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { createTableStore } from "../../web/js/storage/table.js";
import { useStorage } from "./fake-storage.js";

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
const table = (save, more = {}) => ({ open: { save }, pending: [], view: null, ...more });
const slot = (save) => JSON.stringify({ version: 2, save });

beforeEach(() => useStorage("localStorage"));

/** Loads a page in a tab that has this in its sessionStorage: a new tab has nothing. */
function openTab(items = {}) {
  const session = useStorage("sessionStorage", items);
  const tables = createTableStore();
  return {
    session,
    loaded: tables.load(),
    store(...parameters) {
      Object.defineProperty(globalThis, "sessionStorage", { value: session });
      tables.store(...parameters);
    },
  };
}

test("a reload opens the tab's own table, and a new tab the one played last", () => {
  const [one, other] = [openTab(), openTab()];
  assert.equal(one.loaded, null);
  one.store(table("one"), true);
  other.store(table("other"), true);
  one.store(table("one, only shown"), false);
  assert.equal(openTab(one.session).loaded.open.save, "one, only shown");
  assert.equal(openTab().loaded.open.save, "other");
});

test("a duplicated tab, reloaded, does not write over the moves of the first", () => {
  const first = openTab();
  first.store(table("2 moves"), true);
  const duplicate = openTab(openTab(first.session).session);
  first.store(table("22 moves"), true);
  duplicate.store(table("2 moves"), false);
  assert.equal(openTab().loaded.open.save, "22 moves");
});

test("a new tab does not open another's replay, nor repeat the moves made in it", () => {
  const [tab, pending] = [openTab(), [{ do: "draw" }]];
  tab.store({ open: { save: "own", link: "#puzzle=1" }, pending, view: null }, true);
  const [reloaded, added] = [openTab(tab.session).loaded, openTab().loaded];
  assert.deepEqual([reloaded.open.link, reloaded.pending], ["#puzzle=1", pending]);
  assert.deepEqual([added.open.link, added.pending, added.open.save], [undefined, [], "own"]);
});

test("as localStorage fills, the view goes first, and no stale table is left", () => {
  const [tab, view] = [openTab(), { places: "x".repeat(1000) }];
  localStorage.limitTo(500);
  tab.store(table("first", { view }), true);
  assert.deepEqual([openTab().loaded.open.save, openTab().loaded.view], ["first", null]);
  localStorage.limitTo(0);
  tab.store(table("second", { view }), true);
  assert.equal(openTab().loaded, null);
  assert.deepEqual(openTab(tab.session).loaded.view, view);
});

test("with sessionStorage full, a reload does not open a stale table", () => {
  const tab = openTab();
  tab.store(table("first"), true);
  tab.session.limitTo(0);
  tab.store(table("second"), true);
  assert.equal(openTab(tab.session).loaded.open.save, "second");
});

for (const name of ["slot-1.json", "slot-2.json", "table-3.json"])
  test(`${name} opens`, () => {
    const stored = JSON.parse(fixture(name));
    localStorage.setItem(stored.version < 3 ? "lucas:slot:x" : "lucas:table", fixture(name));
    const { open, pending } = openTab().loaded;
    assert.equal(open.save, stored.save);
    assert.equal(open.switches, stored.switches ?? stored.back);
    assert.equal(open.played, stored.played ?? stored.ticks);
    assert.deepEqual(pending, stored.pending ?? []);
  });

test("a tab from an earlier version opens its own slot, and a new tab the last played", () => {
  const slots = { "lucas:slot:a": slot("a"), "lucas:slot:b": slot("b"), "lucas:slot:c": slot("c") };
  useStorage("localStorage", { ...slots, "lucas:last": "slot:b" });
  assert.equal(openTab({ "lucas:slot": "slot:a" }).loaded.open.save, "a");
  assert.equal(openTab().loaded.open.save, "b");
});

test("the keys that went with slots are removed once no slot is left", () => {
  const old = { "lucas:filed": "x", "lucas:last": "slot:a", "lucas:slot:a": slot("a") };
  useStorage("localStorage", old);
  openTab();
  assert.deepEqual({ ...localStorage }, old);
  localStorage.removeItem("lucas:slot:a");
  openTab();
  assert.deepEqual({ ...localStorage }, {});
});

for (const [fault, text] of Object.entries({ damaged: "{cut short", newer: '{"version": 4}' }))
  test(`a ${fault} table is quarantined untouched`, () => {
    localStorage.setItem("lucas:table", text);
    assert.equal(openTab().loaded, fault);
    assert.equal(openTab({ "lucas:table": text }).loaded, fault);
    assert.deepEqual(Object.values(localStorage), [text]);
    assert.match(Object.keys(localStorage)[0], /^lucas:aside:/);
  });
