import assert from "node:assert/strict";
import { test } from "node:test";
import { createGestures } from "../../web/js/input/gestures.js";

const CARD = { from: "4", count: 1, id: 9 };
const STOCK = { from: "stock", count: 1, id: 50 };
const EMPTY_PLACE = { from: "13", count: 0, id: null };
const at = (x, time = 0, pointer = 1) => ({ pointer, point: { x, y: 0 }, time });

function setUp({ mock }) {
  mock.timers.enable({ apis: ["setTimeout"] });
  const log = [];
  const gestures = createGestures({
    onTap: (hit, isRepeat) => log.push(`${isRepeat ? "repeat" : "tap"} ${hit.from}`),
    onHold: (id) => id !== null && log.push(`hold ${id}`),
    onDrag(hit, grip) {
      log.push(`drag ${hit.from} at ${grip.x}`);
      return {
        moveTo: ({ x }) => log.push(`to ${x}`),
        drop: () => log.push("drop"),
        cancel: () => log.push("cancel"),
      };
    },
  });
  function tap(hit, x, time) {
    gestures.down(at(x, time), hit);
    gestures.up(at(x, time));
  }
  return { ...gestures, tap, log, wait: (time) => mock.timers.tick(time) };
}

test("a shaky tap is a tap, and a second finger is ignored", (t) => {
  const { down, move, up, cancel, log } = setUp(t);
  down(at(0), CARD);
  move(at(12));
  down(at(90, 0, 2), STOCK);
  move(at(200, 0, 2));
  up(at(200, 0, 2));
  cancel(2);
  up(at(12, 80));
  assert.deepEqual(log, ["tap 4"]);
});

test("past the slop it is a drag, even if it comes back", (t) => {
  const { down, move, up, wait, log } = setUp(t);
  down(at(0), CARD);
  move(at(13));
  wait(600);
  move(at(0));
  up(at(0, 600));
  assert.deepEqual(log, ["drag 4 at 0", "to 13", "to 0", "drop"]);
});

test("a cancelled drag is not dropped by its release", (t) => {
  const { down, move, up, cancel, log } = setUp(t);
  down(at(0), CARD);
  move(at(40));
  cancel();
  up(at(40));
  assert.deepEqual(log, ["drag 4 at 0", "to 40", "cancel"]);
});

test("a hold plays nothing, unless the page was only slow to see the release", (t) => {
  const { down, up, wait, log } = setUp(t);
  for (const [start, end] of [
    [0, 600],
    [2000, 2090],
  ]) {
    down(at(0, start), CARD);
    wait(500);
    up(at(0, end));
  }
  assert.deepEqual(log, ["hold 9", "hold 9", "tap 4"]);
});

test("the stock is neither held nor dragged", (t) => {
  const { down, move, up, wait, log } = setUp(t);
  down(at(0), STOCK);
  wait(900);
  move(at(40));
  up(at(40, 900));
  assert.deepEqual(log, ["tap stock"]);
});

test("only a quick tap on the same spot is a repeat", (t) => {
  const { tap, log } = setUp(t);
  tap(CARD, 0, 0);
  tap(CARD, 5, 349);
  tap(CARD, 0, 350);
  tap(CARD, 13, 400);
  tap(STOCK, 13, 450);
  assert.deepEqual(log, ["tap 4", "repeat 4", "tap 4", "tap 4", "tap stock"]);
});

test("a passing card is caught only where nothing at rest can be dragged", (t) => {
  const { down, move, up, log } = setUp(t);
  const caught = { hit: { from: "waste", count: 1, id: 3 }, grip: { x: 77, y: 0 } };
  for (const hit of [EMPTY_PLACE, STOCK, CARD]) {
    down(at(0), hit, caught);
    move(at(40));
    up(at(40));
  }
  assert.deepEqual(
    log.filter((entry) => entry.startsWith("drag")),
    ["drag waste at 77", "drag waste at 77", "drag 4 at 0"],
  );
});
