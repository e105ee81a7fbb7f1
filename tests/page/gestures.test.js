import assert from "node:assert/strict";
import { test } from "node:test";
import { createGestures } from "../../web/js/input/gestures.js";

const CARD = { from: "4", count: 1, id: 9 };
const OTHER = { from: "7", count: 1, id: 12 };
const STOCK = { from: "stock", count: 1, id: 50 };
const EMPTY_PLACE = { from: "13", count: 0, id: null };
const at = (x, time = 0, pointer = 1) => ({ pointer, point: { x, y: 0 }, time });

function setUp({ mock }) {
  mock.timers.enable({ apis: ["setTimeout"] });
  const log = [];
  const gestures = createGestures({
    onTap: (hit, { isRepeat }) => log.push(`${isRepeat ? "repeat" : "tap"} ${hit.from}`),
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

test("a slow press, and one that wobbles, are taps", (t) => {
  const { down, move, up, wait, log } = setUp(t);
  for (const [index, path] of [[0], [12], [18, 0], [18], [30, 5]].entries()) {
    down(at(0, index * 2000), CARD);
    for (const x of path) move(at(x));
    wait(700);
    up(at(path.at(-1), index * 2000 + 700));
    const seen = log.splice(0);
    assert.equal(seen.at(-1), "tap 4");
    assert.equal(seen.includes("cancel"), seen.includes("drag 4 at 0"));
    assert.ok(!seen.includes("drop") && !seen.includes("hold 9"));
  }
});

test("further than a wobble it is a drag, even if it comes back", (t) => {
  const { down, move, up, wait, log } = setUp(t);
  down(at(0), CARD);
  move(at(31));
  wait(1200);
  move(at(0));
  up(at(0, 300));
  assert.deepEqual(log, ["drag 4 at 0", "to 31", "to 0", "drop"]);
});

test("two fingers whose taps overlap both tap, in the order of their release", (t) => {
  const { down, up, log } = setUp(t);
  for (const order of [
    [1, 2],
    [2, 1],
  ]) {
    const time = order[0] * 1000;
    down(at(0, time, 1), CARD);
    down(at(55, time, 2), OTHER);
    for (const pointer of order) up(at(55 * (pointer - 1), time + 90, pointer));
  }
  assert.deepEqual(log, ["tap 4", "tap 7", "tap 7", "tap 4"]);
});

test("a wobbling tap outlasts the other finger's move", (t) => {
  const { down, move, up, cancelDrag, log } = setUp(t);
  down(at(0), CARD);
  move(at(15));
  cancelDrag();
  up(at(15, 200));
  assert.deepEqual(log, ["drag 4 at 0", "to 15", "cancel", "tap 4"]);
});

test("a resting thumb stops no tap or drag, and plays nothing as it lifts", (t) => {
  const { down, move, up, tap, log } = setUp(t);
  for (const [index, under] of [EMPTY_PLACE, STOCK, OTHER].entries()) {
    const time = index * 9000;
    down(at(200, time, 2), under);
    move(at(215, time, 2));
    tap(CARD, 0, time + 100);
    down(at(0, time + 900), CARD);
    move(at(60));
    up(at(60, time + 1500));
    up(at(215, time + 3000, 2));
    const acts = log.splice(0).filter((entry) => /^(tap|drop|drag 4)/.test(entry));
    assert.deepEqual(acts, ["tap 4", "drag 4 at 0", "drop"]);
  }
});

test("a second finger does not take over a drag", (t) => {
  const { down, move, up, cancel, log } = setUp(t);
  down(at(0), CARD);
  move(at(40));
  down(at(90, 0, 2), OTHER);
  move(at(200, 0, 2));
  cancel(2);
  up(at(40));
  assert.deepEqual(log, ["drag 4 at 0", "to 40", "drop"]);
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
    [0, 1100],
    [2000, 2090],
  ]) {
    down(at(0, start), CARD);
    wait(1000);
    up(at(0, end));
  }
  assert.deepEqual(log, ["hold 9", "hold 9", "tap 4"]);
});

test("the stock is neither held nor dragged", (t) => {
  const { down, move, up, wait, log } = setUp(t);
  down(at(0), STOCK);
  wait(1900);
  move(at(40));
  up(at(40, 1900));
  assert.deepEqual(log, ["tap stock"]);
});

test("only a quick tap on the same spot is a repeat", (t) => {
  const { tap, log } = setUp(t);
  tap(CARD, 0, 0);
  tap(CARD, 5, 349);
  tap(CARD, 0, 350);
  tap(CARD, 13, 460);
  tap(STOCK, 13, 470);
  assert.deepEqual(log, ["tap 4", "repeat 4", "tap 4", "tap 4", "tap stock"]);
});

test("so is a finger that bounces beside the spot, and a quick tap anywhere on the stock", (t) => {
  const { tap, log } = setUp(t);
  for (const [hit, x, time] of [
    [CARD, 0, 0],
    [CARD, 25, 60],
    [STOCK, 0, 1000],
    [STOCK, 50, 1300],
  ])
    tap(hit, x, time);
  assert.deepEqual(log, ["tap 4", "repeat 4", "tap stock", "repeat stock"]);
});

test("a finger that touches in two places at once makes one tap", (t) => {
  const { down, up, log } = setUp(t);
  for (const [time, hit, beside] of [
    [0, STOCK, STOCK],
    [1000, CARD, OTHER],
  ]) {
    down(at(0, time, 1), hit);
    down(at(20, time, 2), beside);
    up(at(0, time + 60, 1));
    up(at(20, time + 600, 2));
  }
  assert.deepEqual(log, ["tap stock", "tap 4"]);
});

test("a thumb on the stock turns no card after a drag or a button, nor during a drag", (t) => {
  const { down, move, up, overtake, log } = setUp(t);
  const startDrag = () => [down(at(0), CARD), move(at(60))];
  for (const otherHand of [() => [startDrag(), up(at(60))], () => overtake(1), startDrag]) {
    down(at(200, 0, 2), STOCK);
    otherHand();
    up(at(200, 3000, 2));
  }
  assert.ok(!log.some((entry) => entry.endsWith("stock")), log.join());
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
