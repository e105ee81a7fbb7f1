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
