import assert from "node:assert/strict";
import { test } from "node:test";
import { cardBox, dropPlace, hitAt, topBox } from "../../web/js/board/geometry.js";
import { layOut } from "../../web/js/board/layout.js";

/** The board's size on four screens, and the minimum card width on each. */
const BOARDS = [
  [390, 526, 52],
  [320, 430, 41],
  [667, 297, 44],
  [1440, 788, 90],
];
const SHAPES = [
  [13, 8],
  [13, 4],
  [12, 8],
  [10, 8],
];

/** Piles of three, but for `tall`: by pile, whether each card continues a run. */
function table(pileCount, foundationCount, tall = {}, wasteCount = 6) {
  let id = 0;
  const cards = (runs) => runs.map((continuesRun) => [id++, "5H", continuesRun]);
  const names = (length, prefix) => Array.from({ length }, (_, index) => `${prefix}${index + 1}`);
  const [piles, foundations] = [names(pileCount, ""), names(foundationCount, "f")];
  const places = Object.fromEntries([
    ...piles.map((pile) => [pile, cards(tall[pile] ?? [false, false, false])]),
    ...foundations.map((place, index) => [place, cards(index % 2 ? [false] : [])]),
    ["waste", cards(Array(wasteCount).fill(false))],
    ["stock", cards(Array(6).fill(false))],
  ]);
  return { piles, foundations, places };
}

function* layouts() {
  const run = [false, false, ...Array(14).fill(true)];
  for (const [width, height, minWidth] of BOARDS) {
    for (const leftHanded of [false, true]) {
      for (const [piles, foundations] of SHAPES) {
        for (const tall of [{}, { 1: run, [piles]: run }, { 6: run, 7: run, 8: run }]) {
          const frame = { width, height, leftHanded, wrap: height > width, spread: true };
          const view = table(piles, foundations, tall, tall[1] ? 30 : 6);
          const name = JSON.stringify({ frame, piles, foundations, tall: Object.keys(tall) });
          yield { frame, view, minWidth, name, layout: layOut(frame, view) };
        }
      }
      for (const tall of [1, 12]) {
        const frame = { width, height, leftHanded, wrap: height > width, spread: true };
        const [view, name] = [withNoWaste(tall), JSON.stringify({ frame, noWaste: tall })];
        yield { frame, view, minWidth, name, layout: layOut(frame, view) };
      }
    }
  }
}

function overlaps(one, other) {
  const wide = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const high = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return wide > 0.6 && high > 0.6;
}

const centre = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

test("every card is large enough, on the board, and clear of every other place", () => {
  for (const { frame, layout, minWidth, name } of layouts()) {
    assert.ok(layout.cardWidth >= minWidth, name);
    const boxes = [...layout.spots].map(([id, { place }]) => ({ place, ...cardBox(layout, id) }));
    boxes.push({ place: "waste button", ...layout.wasteButton });
    for (const box of boxes) {
      assert.ok(box.x >= 0 && box.x + box.width <= frame.width, name);
      assert.ok(box.y >= 0 && box.y + box.height <= frame.height, name);
      const clash = boxes.find((other) => other.place !== box.place && overlaps(box, other));
      assert.equal(clash, undefined, `${box.place} ${name}`);
    }
  }
});

test("a table with more piles or foundations than any variant still fits the board", () => {
  for (const [width, height] of BOARDS) {
    const frame = { width, height, wrap: height > width, leftHanded: false, spread: true };
    for (const [place, box] of Object.entries(layOut(frame, table(15, 12)).bases))
      assert.ok(box.x >= 0 && box.x + box.width <= width, `${place} at ${width}x${height}`);
  }
});

test("piles wrap only in portrait, and the stock is on the player's side", () => {
  for (const { frame, view, layout, name } of layouts()) {
    const tops = view.piles.map((pile) => layout.bases[pile].y);
    assert.equal(layout.firstRow < tops.length, frame.wrap, name);
    // With no waste, a pile of the second row starts where the one above it allows.
    if (view.places.waste) assert.equal(new Set(tops).size, frame.wrap ? 2 : 1, name);
    assert.equal(tops.filter((y) => y === tops[0]).length, layout.firstRow, name);
    assert.equal(layout.bases.stock.x < frame.width / 2, frame.leftHanded, name);
  }
});

test("a crowded pile hides only the inside of its runs", () => {
  for (const { view, layout, name } of layouts()) {
    for (const cards of view.piles.map((pile) => view.places[pile])) {
      const ends = cards.filter((card, index) => !(card[2] && cards[index + 1]?.[2]));
      for (const [id] of ends) assert.ok(layout.spots.get(id).indexScale > 0.5, name);
    }
  }
});

test("the middle of a top card, or of an empty place, hits it", () => {
  for (const { view, layout, name } of layouts()) {
    for (const [from, cards] of Object.entries(view.places)) {
      const expected = { from, count: Math.min(1, cards.length), id: cards.at(-1)?.[0] ?? null };
      assert.deepEqual(hitAt(layout, view, centre(topBox(layout, view, from))), expected, name);
    }
  }
});

test("the whole waste is spread, in order from the stock's side, on every screen", () => {
  const screens = [...BOARDS, [360, 192], [412, 262], [390, 360], [1366, 538], [1920, 968]];
  for (const [width, height] of screens) {
    for (const [piles, foundations] of SHAPES) {
      for (const count of [2, 22, 40, foundations === 4 ? 9 : 50]) {
        for (const leftHanded of [false, true]) {
          const view = table(piles, foundations, {}, count);
          const wrap = height > width * 0.9;
          const layout = layOut({ width, height, wrap, leftHanded, spread: true }, view);
          const name = JSON.stringify({ width, height, piles, count, leftHanded });
          const covered = view.places.waste.slice(0, -1).reverse();
          const boxes = covered.map(([id]) => layout.spots.get(id).sliver);
          const others = [...layout.spots.keys()].filter((id) => !layout.spots.get(id).sliver);
          const taken = [layout.wasteButton, ...others.map((id) => cardBox(layout, id))];
          boxes.forEach((box, depth) => {
            assert.ok(box?.width >= 9 && box.height >= 1.7 * box.width, name);
            assert.ok(
              ![...taken, ...boxes.slice(0, depth)].some((one) => overlaps(one, box)),
              name,
            );
            assert.equal(hitAt(layout, view, centre(box)).id, covered[depth][0], name);
            const last = boxes[depth - 1];
            if (last) assert.ok(box.y < last.y || box.x > last.x === leftHanded, name);
          });
        }
      }
    }
  }
});

test("turning the stock moves no pile of ordinary height", () => {
  for (const [width, height] of BOARDS) {
    const frame = { width, height, wrap: height > width, leftHanded: false, spread: true };
    const [before, after] = [0, 40].map((count) => layOut(frame, table(13, 8, {}, count)));
    for (const [id, spot] of before.spots) {
      if (spot.inPile) assert.deepEqual(after.spots.get(id), spot);
    }
  }
});

/** Twelve piles of six and no waste. Pile `tall` has 24 cards, the last eight of them a run. */
function withNoWaste(tall) {
  const piles = Object.fromEntries(table(12, 8).piles.map((pile) => [pile, Array(6).fill(false)]));
  piles[tall] = [...Array(17).fill(false), ...Array(7).fill(true)];
  const view = { ...table(12, 8, piles), runsMove: true };
  delete view.places.waste;
  return view;
}

test("with no waste, each card of a pile of 24 can be read and touched on a phone", () => {
  const frame = { width: 390, height: 526, wrap: true, spread: true };
  for (let tall = 1; tall <= 12; tall++) {
    for (const leftHanded of [false, true]) {
      const view = withNoWaste(tall);
      const layout = layOut({ ...frame, leftHanded }, view);
      assert.ok(layout.cardWidth >= 52);
      view.places[tall].forEach(([id], index) => {
        const { x, y, indexScale } = layout.spots.get(id);
        assert.ok(indexScale > 0.56, `pile ${tall}, card ${index}`);
        for (const down of [1, index < 16 ? 11.5 : 13])
          assert.equal(hitAt(layout, view, { x: x + 20, y: y + down }).count, 24 - index);
      });
    }
  }
});

test("a run that moves as one is collapsed only when its cards could not be read", () => {
  const run = [false, false, false, ...Array(12).fill(true)];
  const frame = { width: 390, height: 526, wrap: true, leftHanded: false, spread: true };
  const hidden = (runsMove, tall) => {
    const { spots } = layOut(frame, { ...table(10, 8, tall), runsMove });
    return [...spots.values()].filter(({ indexScale }) => indexScale === 0).length;
  };
  assert.ok(hidden(false, { 1: [false, false, ...run] }) > 0);
  assert.equal(hidden(true, { 1: [false, false, ...run] }), 0);
  assert.equal(hidden(true, { 1: run, 6: run }), 22);
});

test("a waste that is not spread shows its top card alone", () => {
  for (const [width, height] of BOARDS) {
    const frame = { width, height, wrap: height > width, leftHanded: false, spread: false };
    const spots = [...layOut(frame, table(13, 8)).spots.values()];
    assert.equal(spots.filter(({ place, buried }) => place === "waste" && !buried).length, 1);
  }
});

test("a drop goes to the legal place that it overlaps most, or else back", () => {
  const layout = layOut({ width: 1440, height: 800, wrap: false, leftHanded: false }, table(13, 8));
  const { bases } = layout;
  const between = (share) => ({ ...bases[2], x: bases[2].x + share * (bases[3].x - bases[2].x) });
  assert.equal(dropPlace(layout, between(0.6), "1", ["2", "3"]), "3");
  assert.equal(dropPlace(layout, between(0.7), "1", ["2"]), "2");
  assert.equal(dropPlace(layout, between(0.7), "1", []), "3");
  assert.equal(dropPlace(layout, between(0.3), "2", ["3"]), "2");
  assert.equal(dropPlace(layout, bases.f1, "1", ["f5"]), "f1");
  assert.equal(dropPlace(layout, { ...bases[2], y: -900 }, "1", ["2"]), null);
});
