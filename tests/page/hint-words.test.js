import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import { LOCALES, readCatalogue } from "../../web/builder/node/messages.js";
import { describeAdvice, describeLosingMove } from "../../web/js/features/coach/advice.js";

const MessageFormat = createRequire(LOCALES)("@messageformat/core");
const format = new MessageFormat("en", {
  returnType: "values",
  customFormatters: { card: (card) => card },
});
globalThis.lucasMessages = new Proxy(readCatalogue("en"), {
  get: (catalogue, key) => format.compile(catalogue[key]),
});

/** The advice for a plan whose first step moves `card` home, or onto `parent`. */
function advice(
  card,
  parent,
  { goes = "home", moves = 1, kind = "gain", about, spaceBack, ...gains },
) {
  const named = (name) => name && { card: name, where: "only" };
  const move = {
    card,
    count: 1,
    goes: parent ? "onto" : goes,
    what: named(card),
    parent: named(parent),
  };
  const words = describeAdvice({
    move,
    plan: Array(moves).fill(move),
    aim: { kind, card: about, spaceBack },
    gains: { home: 0, empty: 0, waste: 0, order: 0, ...gains },
  });
  return words.join("");
}

test("a card to be freed is told from its twin in the step", () => {
  assert.equal(
    advice("2H", null, { moves: 6, kind: "free", about: "2H", home: 2, spaceBack: true }),
    "Send the 2H home. In 6 moves you free the other 2H, and 2 cards go home.",
  );
  assert.equal(
    advice("TD", "JD", { moves: 2, kind: "free", about: "JD", order: 2 }),
    "TD onto the JD. In 2 moves you free the other JD.",
  );
  assert.equal(
    advice("TD", "JD", { moves: 2, kind: "free", about: "2C", home: 1 }),
    "TD onto the JD. In 2 moves you free the 2C, and a card goes home.",
  );
});

test("a longer plan gives its length with its most telling gain", () => {
  assert.equal(
    advice("TD", "JD", { moves: 3, empty: 1, waste: 2, order: 1 }),
    "TD onto the JD. In 3 moves you gain an empty pile. 2 cards leave the waste.",
  );
});

test("the space that is got back is the one that the step fills", () => {
  assert.equal(
    advice("5H", null, { goes: "empty", moves: 4, home: 3, spaceBack: true }),
    "5H into the empty pile. In 4 moves, 3 cards go home. You get the space back.",
  );
});

test("a step that sends a card home is not said twice", () => {
  assert.equal(
    advice("KH", null, { home: 1, waste: 1 }),
    "Send the KH home. A card leaves the waste.",
  );
  assert.equal(
    advice("2H", null, { kind: "new_card", home: 1 }),
    "Send the 2H home. A new card comes from the stock.",
  );
});

test("the move that lost is told as something done, and never as an order", () => {
  const named = (card) => ({ card, where: "only" });
  const better = { move: { goes: "row" }, plan: [] };
  const told = (played, exact = true) =>
    describeLosingMove({ exact, lastWinnable: 12, played: { count: 1, ...played }, better })
      .join("")
      .replace(" This wins: Deal a row from the stock.", "");
  assert.equal(told({ goes: "draw" }), "Move 13 lost the game. You turned the stock.");
  assert.equal(
    told({ goes: "row" }, false),
    "This is the last sure chance to win. You dealt a row.",
  );
  assert.equal(
    told({ goes: "home", what: named("7H") }),
    "Move 13 lost the game. You sent the 7H home.",
  );
  assert.equal(
    told({ goes: "onto", what: named("7H"), parent: named("8H") }),
    "Move 13 lost the game. You played: 7H onto the 8H.",
  );
});
