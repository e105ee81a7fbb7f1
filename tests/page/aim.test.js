import assert from "node:assert/strict";
import { test } from "node:test";
import { createAim, TABLE } from "../../web/js/input/aim.js";
import { keyName } from "../../web/js/input/key-names.js";

/** A screen one pixel high. The table runs from 0 to 300, and later things cover earlier ones. */
function bench() {
  const things = [[TABLE, 0, 300]];
  const aim = createAim({
    thingAt: ({ x }) => things.findLast(([, from, to]) => x >= from && x < to)?.[0] ?? "",
    isOverTable: ({ x }) => x < 300,
  });
  let now = 0;
  /** Whether the tap, made this long after the last, is acted on. */
  function tap(x, after, meanwhile = () => {}) {
    now += after;
    aim.down({ x, y: 0 }, now);
    meanwhile();
    return !aim.up({ x, y: 0 }, now);
  }
  return { aim, things, tap };
}

test("a rhythm never presses what comes under it, and a press after a pause does", () => {
  const { things, tap } = bench();
  assert.ok(tap(50, 0) && tap(50, 300));
  things.push(["notice", 0, 100]);
  for (let beat = 0; beat < 20; beat++) assert.ok(!tap(50 + (beat % 3), 300));
  assert.ok(tap(50, 600));
});

test("a slow beat is a rhythm too", () => {
  const { things, tap } = bench();
  assert.ok(tap(50, 0) && tap(50, 700) && tap(50, 700));
  things.push(["notice", 0, 100]);
  assert.ok(!tap(50, 750) && !tap(50, 700) && tap(50, 1200));
});

test("pressing again, each time more slowly, does not put off the press that counts", () => {
  const { things, tap } = bench();
  assert.ok(tap(50, 0));
  things.push(["notice", 0, 100]);
  assert.ok(!tap(50, 400) && !tap(50, 550));
  assert.ok(tap(50, 700));
});

test("a thumb that drifts off the table presses nothing at its edge", () => {
  const { things, tap } = bench();
  assert.ok(tap(290, 0) && tap(294, 300));
  things.push(["notice", 300, 400]);
  assert.ok(!tap(305, 300) && tap(296, 300) && tap(340, 300));
});

test("a double tap does not reach what its first tap uncovered", () => {
  const { things, tap } = bench();
  things.push(["close", 0, 100]);
  assert.ok(tap(50, 0));
  things.pop();
  assert.ok(!tap(60, 120));
  assert.ok(tap(90, 120), "a tap on another spot was aimed there");
});

test("taps from card to card do not press a panel, and a first press on it counts at once", () => {
  for (const tapsBefore of [1, 2]) {
    const { things, tap } = bench();
    for (let count = 0; count < tapsBefore; count++) tap(10 + 60 * count, 300);
    things.push(["panel", 200, 300]);
    assert.equal(tap(250, 50), tapsBefore === 1);
  }
});

test("a neighbour that was there all along can be pressed straight away", () => {
  const { things, tap } = bench();
  things.push(["undo", 300, 340], ["redo", 340, 380]);
  assert.ok(tap(50, 0) && tap(50, 100) && tap(335, 100) && tap(335, 100) && tap(345, 100));
});

test("a press is dropped if something comes under it before it is let go", () => {
  const { things, tap } = bench();
  things.push(["cancel", 300, 400]);
  assert.ok(!tap(350, 0, () => things.push(["give up", 300, 400])));
});

test("a key means its own Latin letter, or else the one printed beside it", () => {
  const named = (key, code, shiftKey = false) => keyName({ key, code, shiftKey });
  assert.deepEqual([named("в", "KeyD"), named("Я", "KeyZ"), named("ζ", "KeyZ")], ["d", "z", "z"]);
  assert.deepEqual([named("Z", "KeyW"), named(";", "KeyZ"), named("ı", "KeyR")], ["z", ";", "ı"]);
  assert.deepEqual([named("Process", "KeyD"), named("Escape", "KeyD")], ["d", "Escape"]);
  assert.equal(named("؟", "Slash", true), "?");
});
