import assert from "node:assert/strict";
import { test } from "node:test";
import { createTapGuard, TABLE } from "../../web/js/input/tap-guard.js";

/** A screen one pixel high. The table runs from 0 to 300, and later targets cover earlier ones. */
function setUp() {
  const targets = [[TABLE, 0, 300]];
  const guard = createTapGuard({
    targetAt: ({ x }) => targets.findLast(([, from, to]) => x >= from && x < to)?.[0] ?? "",
    isOverTable: ({ x }) => x < 300,
  });
  let now = 0;
  /** Whether the tap, made this long after the last, is acted on. */
  function tap(x, after, meanwhile = () => {}) {
    now += after;
    guard.down({ x, y: 0 }, now);
    meanwhile();
    return !guard.up({ x, y: 0 }, now);
  }
  return { guard, targets, tap };
}

test("a series of taps never presses what appears under it, and a press after a pause does", () => {
  const { targets, tap } = setUp();
  assert.ok(tap(50, 0) && tap(50, 300));
  targets.push(["notice", 0, 100]);
  for (let count = 0; count < 20; count++) assert.ok(!tap(50 + (count % 3), 300));
  assert.ok(tap(50, 600));
});

test("slow, regular taps also count as a series", () => {
  const { targets, tap } = setUp();
  assert.ok(tap(50, 0) && tap(50, 700) && tap(50, 700));
  targets.push(["notice", 0, 100]);
  assert.ok(!tap(50, 750) && !tap(50, 700) && tap(50, 1200));
});

test("pressing again, each time more slowly, does not delay the press that counts", () => {
  const { targets, tap } = setUp();
  assert.ok(tap(50, 0));
  targets.push(["notice", 0, 100]);
  assert.ok(!tap(50, 400) && !tap(50, 550));
  assert.ok(tap(50, 700));
});

test("a thumb that drifts off the table presses nothing at its edge", () => {
  const { targets, tap } = setUp();
  assert.ok(tap(290, 0) && tap(294, 300));
  targets.push(["notice", 300, 400]);
  assert.ok(!tap(305, 300) && tap(296, 300) && tap(340, 300));
});

test("a double tap does not reach what its first tap uncovered", () => {
  const { targets, tap } = setUp();
  targets.push(["close", 0, 100]);
  assert.ok(tap(50, 0));
  targets.pop();
  assert.ok(!tap(60, 120));
  assert.ok(tap(90, 120), "a tap on another spot was aimed there");
});

test("taps from card to card do not press a panel, and a first press on it counts at once", () => {
  for (const tapsBefore of [1, 2]) {
    const { targets, tap } = setUp();
    for (let count = 0; count < tapsBefore; count++) tap(10 + 60 * count, 300);
    targets.push(["panel", 200, 300]);
    assert.equal(tap(250, 50), tapsBefore === 1);
  }
});

test("a neighbour that was there all along can be pressed straight away", () => {
  const { targets, tap } = setUp();
  targets.push(["undo", 300, 340], ["redo", 340, 380]);
  assert.ok(tap(50, 0) && tap(50, 100) && tap(335, 100) && tap(335, 100) && tap(345, 100));
});

test("a press is dropped if something appears under it before it is released", () => {
  const { targets, tap } = setUp();
  targets.push(["cancel", 300, 400]);
  assert.ok(!tap(350, 0, () => targets.push(["give up", 300, 400])));
});
