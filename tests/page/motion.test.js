import assert from "node:assert/strict";
import { test } from "node:test";
import { createMotion } from "../../web/js/board/motion.js";

Object.assign(globalThis, {
  window: globalThis,
  devicePixelRatio: 1,
  matchMedia: () => ({ matches: false }),
});

test("a card that is picked up before its turn to glide stays under the finger", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const ids = [0, 1, 2];
  const cards = ids.map(() => ({
    style: { setProperty() {} },
    classList: { add() {}, toggle() {} },
    getAttribute: () => null,
  }));
  const motion = createMotion({ cardElement: (id) => cards[id], renderCard() {} });
  const spots = new Map(ids.map((id) => [id, { x: 10, y: id, scale: 1, place: "1", index: id }]));
  const steps = ids.map((id) => ({ id, to: "1" }));
  motion.glideCards({ spots, bases: {} }, steps);
  motion.dragCard(2, 70, 80, 0);
  context.mock.timers.tick(1000);
  assert.deepEqual(
    cards.map(({ style }) => style.transform),
    ["translate(10px, 0px) scale(1)", "translate(10px, 1px) scale(1)", "translate(70px, 80px)"],
  );
});

/** Plays the steps, and returns the ids of the cards that turn face up in each 10 ms that has any. */
function orderOfFaces(context, steps, ids) {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const element = {
    style: { setProperty() {} },
    classList: { toggle() {} },
    getAttribute: () => null,
  };
  const drawn = [];
  const motion = createMotion({
    cardElement: () => element,
    renderCard: (id) => void drawn.push(id),
  });
  const spots = new Map(ids.map((id) => [id, { x: 0, y: 0, scale: 1, place: "1", index: id }]));
  motion.glideCards({ spots, bases: {} }, steps);
  return Array.from({ length: 100 }, () => {
    context.mock.timers.tick(10);
    return drawn.splice(0);
  }).filter((group) => group.length > 0);
}

test("a run moves together, and its refill is not seen until it has left", (context) => {
  const steps = [{ id: 1, card: "9H", above: [2], to: "2", fills: [{ id: 3, to: "1" }] }];
  assert.deepEqual(orderOfFaces(context, steps, [3, 2, 1]), [[1, 2], [3]]);
});

test("a row is dealt card by card, before the moves that it sets off", (context) => {
  const fills = [1, 2, 3].map((id) => ({ id, to: String(id) }));
  const steps = [
    { id: 1, to: "1", fills },
    { id: 4, card: "AH", to: "f1" },
  ];
  assert.deepEqual(orderOfFaces(context, steps, [4, 3, 2, 1]), [[1], [2], [3], [4]]);
});
