import assert from "node:assert/strict";
import { test } from "node:test";
import { createMotion } from "../../web/js/board/motion.js";

Object.assign(globalThis, {
  window: globalThis,
  devicePixelRatio: 1,
  matchMedia: () => ({ matches: false }),
});

function fakeCard() {
  const classList = new Set();
  classList.remove = classList.delete;
  classList.toggle = (name, isOn) => (isOn ? classList.add(name) : classList.delete(name));
  return { style: { setProperty() {} }, classList, getAttribute: () => null };
}

test("a card that is picked up before its turn to glide stays under the finger", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const ids = [0, 1, 2];
  const cards = ids.map(fakeCard);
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
  const drawn = [];
  const motion = createMotion({
    cardElement: fakeCard,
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

/** Four cards, and a function that glides the first `count` of them home and the rest to a pile. */
function foundationOfFour(context) {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const cards = [0, 1, 2, 3].map(fakeCard);
  const motion = createMotion({ cardElement: (id) => cards[id], renderCard() {} });
  return {
    cards,
    sendHome(count, steps = []) {
      const spot = (id) => ({
        x: 0,
        place: id < count ? "f1" : "1",
        index: id,
        isDeep: id < count - 2,
      });
      const spots = new Map(cards.map((_, id) => [id, spot(id)]));
      motion.glideCards({ spots, bases: {} }, steps);
    },
    hidden: () => cards.flatMap((card, id) => (card.classList.has("deep") ? [id] : [])),
    wait(milliseconds) {
      for (let time = 0; time < milliseconds; time += 10) context.mock.timers.tick(10);
    },
  };
}

test("a deep card is hidden only once its cover has landed, and shows as that leaves", (context) => {
  const { sendHome, hidden, wait } = foundationOfFour(context);
  sendHome(1);
  wait(1000);
  sendHome(
    4,
    [1, 2, 3].map((id) => ({ id, card: "2H", to: "f1" })),
  );
  wait(500);
  assert.deepEqual(hidden(), []);
  wait(500);
  assert.deepEqual(hidden(), [0, 1]);
  sendHome(3);
  assert.deepEqual(hidden(), [0]);
});

test("the late end of an earlier glide does not land a card that is moving again", (context) => {
  const { cards, sendHome } = foundationOfFour(context);
  sendHome(1);
  const { zIndex } = cards[0].style;
  cards[0].getAnimations = () => ["the new glide"];
  cards[0].ontransitionend();
  assert.equal(cards[0].style.zIndex, zIndex);
  cards[0].getAnimations = () => [];
  cards[0].ontransitionend();
  assert.equal(cards[0].style.zIndex, "2");
});

test("a deep card shows while it waits for its turn to leave", (context) => {
  const { sendHome, hidden, wait } = foundationOfFour(context);
  sendHome(4);
  wait(1000);
  sendHome(0);
  assert.deepEqual(hidden(), []);
});

test("a card that is deep before and after shows while its covers are exchanged", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const cards = [0, 1, 2, 3, 4, 5].map(fakeCard);
  const motion = createMotion({ cardElement: (id) => cards[id], renderCard() {} });
  function layOut(waste) {
    const spot = (id) => {
      const index = waste.indexOf(id);
      if (index < 0) return { x: 0, place: "1", index: id };
      return { x: 0, place: "waste", index, isDeep: index < 2 };
    };
    motion.glideCards({ spots: new Map(cards.map((_, id) => [id, spot(id)])), bases: {} }, []);
    return () => waste.filter((id) => cards[id].classList.has("deep"));
  }
  const hiddenBefore = layOut([0, 1, 2, 3]);
  context.mock.timers.tick(1000);
  assert.deepEqual(hiddenBefore(), [0, 1]);
  assert.deepEqual(layOut([0, 1, 4, 5])(), [0]);
});

// The browser tests take a table with no running transition to be at rest.
test("the first card of a deal sets off at once", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  globalThis.getComputedStyle = () => ({});
  const cards = [0, 1].map(fakeCard);
  const motion = createMotion({
    cardElement: (id) => cards[id],
    cardLayer: fakeCard(),
    renderCard() {},
    clearCard() {},
  });
  const spots = new Map(
    cards.map((_, id) => [id, { x: 10, y: 0, scale: 1, place: "1", index: id }]),
  );
  motion.dealCards({ spots, bases: { stock: { x: 90, y: 0 } } });
  assert.deepEqual(
    cards.map(({ style }) => style.transform),
    ["translate(10px, 0px) scale(1)", "translate(90px, 0px) scale(1)"],
  );
});
