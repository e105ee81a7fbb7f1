import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { createRowStore } from "../../web/js/storage/rows.js";
import { createFakeDatabase, useStorage } from "./fake-storage.js";

const DOWN = ["list", "read", "write"];

let database;
beforeEach(() => {
  useStorage("localStorage");
  database = createFakeDatabase();
});

function openTab() {
  const counts = { written: 0, failures: 0 };
  const handlers = { onWritten: () => counts.written++, onFailure: () => counts.failures++ };
  return { ...createRowStore(database, handlers), counts };
}

function row(id, summary = {}) {
  return { id, summary: { id: id.split("|")[0], ...summary }, save: `save of ${id}` };
}

const write = (id, ...replaces) => ({ row: row(id), replaces });
const ids = ({ rows }) => rows.map(({ id }) => id).sort();
const withSaves = ({ rows }) => ids({ rows: rows.filter(({ save }) => save !== undefined) });

function fill(...rows) {
  for (const each of rows) database.rows.set(each.id, each);
}

test("a row is in the outbox at once, and leaves it when the database has it", async () => {
  const tab = openTab();
  tab.store([write("a|1")]);
  tab.store([write("a|2", "a|1")]);
  assert.deepEqual(Object.keys(localStorage), ["lucas:outbox:a|2"]);
  assert.equal(await tab.flush(), true);
  assert.deepEqual([Object.keys(localStorage), [...database.rows.keys()]], [[], ["a|2"]]);
  assert.equal(tab.counts.written, 1);
});

test("two tabs that replace one row at once are each sent the other's, with its save", async () => {
  fill(row("a|1"));
  const [one, other] = [openTab(), openTab()];
  one.store([write("a|2", "a|1")]);
  other.store([write("a|3", "a|1")]);
  for (const stored of await Promise.all([one, other].map((tab) => tab.supply(["batch"], [], []))))
    assert.deepEqual(withSaves(stored), ["a|2", "a|3"]);
});

test("a row that is written while the rows are being listed is not reported as gone", async () => {
  fill(row("a|1"));
  const tab = openTab();
  await tab.supply(["summaries"], [], []);
  tab.markStale();
  const listing = tab.refresh();
  await null;
  tab.store([write("a|2", "a|1")]);
  await Promise.all([listing, tab.flush()]);
  const { rows, removed } = await tab.supply(["summaries"], [], []);
  assert.deepEqual([rows, removed], [[], []]);
});

test("a command is sent the saves that it needs, and each summary once", async () => {
  const day = "2026-12-25";
  fill(
    row("named|1", { outcome: "won" }),
    row("open|1", { outcome: "open" }),
    row("tried|1", { outcome: "givenUp", day }),
    row("won|1", { outcome: "won", day }),
  );
  const tab = openTab();
  const first = await tab.supply(["summaries"], [], ["won"]);
  assert.deepEqual([first.rows.length, withSaves(first)], [4, ["won|1"]]);
  const needed = { summaries: [], named: ["named|1"], open: ["open|1"], dailies: ["tried|1"] };
  for (const [need, expected] of Object.entries(needed))
    assert.deepEqual(ids(await tab.supply([need], ["named"], ["won"])), expected);
});

test("in the background, rows are sent in batches", async () => {
  fill(...Array.from({ length: 251 }, (_, game) => row(`${game}|1`)));
  const tab = openTab();
  for (const expected of [250, 1]) {
    const { rows, more } = await tab.supply(["batch"], [], []);
    assert.deepEqual([rows.length, more], [expected, expected > 1]);
  }
});

test("a row that vanishes between listing and reading gives way to its successor", async () => {
  fill(row("a|1"));
  const tab = openTab();
  await tab.supply(["summaries"], [], []);
  await database.write([
    ["a|1", null],
    ["a|2", row("a|2")],
  ]);
  const stored = await tab.supply(["named"], ["a"], []);
  assert.deepEqual([withSaves(stored), stored.removed, stored.failed], [["a|2"], ["a|1"], false]);
});

test("with the database down, the next page finds a row in the outbox and stores it", async () => {
  database.failing = DOWN;
  const tab = openTab();
  tab.store([write("a|1")]);
  assert.equal(await tab.flush(), true);
  const next = openTab();
  const stored = await next.supply(["named"], ["a"], []);
  assert.deepEqual([withSaves(stored), stored.failed, tab.counts.failures], [["a|1"], true, 0]);
  database.failing = [];
  await next.refresh();
  await next.flush();
  assert.deepEqual([Object.keys(localStorage), [...database.rows.keys()]], [[], ["a|1"]]);
});

test("a failing write is announced once, so two tabs do not wake each other for ever", async () => {
  database.failing = ["write"];
  const tab = openTab();
  tab.store([write("a|1")]);
  for (let retry = 0; retry < 3; retry++) await tab.flush();
  assert.equal(tab.counts.written, 1);
});

test("with localStorage full, a row goes straight to the database", async () => {
  localStorage.limitTo(0);
  const tab = openTab();
  tab.store([write("a|1")]);
  assert.equal(await tab.flush(), true);
  assert.deepEqual([[...database.rows.keys()], tab.counts.failures], [["a|1"], 0]);
});

test("with nowhere to store a row, the one before it stays and the player is told", async () => {
  database.failing = DOWN;
  const tab = openTab();
  tab.store([write("a|1")]);
  localStorage.limitTo(0);
  tab.store([write("a|2", "a|1")]);
  assert.equal(await tab.flush(), false);
  assert.deepEqual(Object.keys(localStorage), ["lucas:outbox:a|1"]);
  assert.ok(tab.counts.failures > 0);
});

test("damaged text in the outbox is kept, as a row with no summary", async () => {
  localStorage.setItem("lucas:outbox:a|1", "{cut short");
  const { rows } = await openTab().supply(["summaries"], [], []);
  assert.deepEqual(rows, [{ id: "a|1", summary: undefined, save: "{cut short" }]);
});

for (const key of ["slot:x", "unfiled:a|2|one-deck", "aside:x"])
  test(`${key} is sent once, and goes only when the database has its successor`, async () => {
    localStorage.setItem(`lucas:${key}`, "old text");
    database.failing = DOWN;
    const tab = openTab();
    assert.deepEqual((await tab.supply(["batch"], [], [])).rows, [{ id: key, save: "old text" }]);
    tab.store([write("a|1"), { row: null, replaces: [key] }]);
    await tab.flush();
    assert.deepEqual((await tab.supply(["batch"], [], [])).rows, []);
    assert.equal(localStorage.getItem(`lucas:${key}`), "old text");
    database.failing = [];
    await tab.flush();
    assert.deepEqual([Object.keys(localStorage), [...database.rows.keys()]], [[], ["a|1"]]);
  });

test("a row of an earlier version is found by its game's id", async () => {
  fill({ id: "a", save: "version 1" }, { id: "a|2|one-deck", save: "version 2" }, row("b|1"));
  assert.deepEqual(withSaves(await openTab().supply(["named"], ["a"], [])), ["a", "a|2|one-deck"]);
});

test("a row whose summary names the wrong game is found by its own id", async () => {
  fill(row("a|1", { id: 7 }), row("b|1"));
  assert.deepEqual(withSaves(await openTab().supply(["named"], ["a|1"], [])), ["a|1"]);
});

test("many rows of an earlier version go in batches first, unless they cannot be read", async () => {
  fill(...Array.from({ length: 600 }, (_, game) => ({ id: `${game}`, save: "old" })));
  const tab = openTab();
  const isWaiting = () => tab.needsBatchesFirst(["summaries"]);
  await tab.supply(["named"], [], []);
  assert.deepEqual([isWaiting(), tab.needsBatchesFirst(["batch"])], [true, false]);
  for (const [failing, expected] of [
    [["read"], false],
    [[], true],
    [[], false],
  ]) {
    database.failing = failing;
    await tab.supply(["batch"], [], []);
    assert.equal(isWaiting(), expected);
  }
});
