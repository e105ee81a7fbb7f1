import assert from "node:assert/strict";
import { test } from "node:test";
import { cardBox, dropPlace, hitAt, topBox } from "../../web/js/board/geometry.js";
import { layOut } from "../../web/js/board/layout.js";

/** The board's size on each screen that the layout is designed for, and the least card width. */
const BOARDS = [
  [390, 506, 52],
  [320, 410, 41],
  [667, 287, 44],
  [820, 946, 56],
  [1180, 708, 72],
  [1440, 788, 90],
  [1920, 968, 120],
];
const PHONE = frameOf(390, 506);
const UPRIGHT = { upright: true };
const SHAPES = [
  [13, 8],
  [13, 4],
  [12, 8],
  [10, 8],
];

function frameOf(width, height, settings = {}) {
  return { width, height, upright: height > width, leftHanded: false, spread: true, ...settings };
}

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
          const frame = frameOf(width, height, { leftHanded });
          const view = table(piles, foundations, tall, tall[1] ? 30 : 6);
          const name = JSON.stringify({ frame, piles, foundations, tall: Object.keys(tall) });
          yield { frame, view, minWidth, name, layout: layOut(frame, view) };
        }
      }
      for (const tall of [1, 12]) {
        const frame = frameOf(width, height, { leftHanded });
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
    boxes.push({ place: "button", ...layout.unseenButton });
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
    const frame = frameOf(width, height);
    for (const [place, box] of Object.entries(layOut(frame, table(15, 12)).bases))
      assert.ok(box.x >= 0 && box.x + box.width <= width, `${place} at ${width}x${height}`);
  }
});

test("piles wrap only on an upright phone, where the stock is on the player's side", () => {
  for (const { frame, view, layout, name } of layouts()) {
    const isPhone = frame.width < 700;
    const tops = view.piles.map((pile) => layout.bases[pile].y);
    assert.equal(layout.firstRow < tops.length, isPhone && frame.upright, name);
    assert.equal(tops.filter((y) => y === tops[0]).length, layout.firstRow, name);
    const isStockLeft = layout.bases.stock.x < frame.width / 2;
    if (isPhone) assert.equal(isStockLeft, frame.leftHanded, name);
    else if (!frame.upright) assert.equal(layout.bases.stock.x, layout.bases[1].x, name);
  }
});

test("one row is used wherever its cards can be 56 px wide", () => {
  for (const [width, piles, firstRow] of [
    [768, 13, 13],
    [744, 13, 7],
    [744, 12, 12],
    [600, 10, 10],
    [540, 10, 5],
  ])
    assert.equal(layOut(frameOf(width, 850), table(piles, 8)).firstRow, firstRow, `${width} px`);
});

test("every card of a pile can be read, or is in a fold that names its range", () => {
  for (const { view, layout, name } of layouts()) {
    for (const cards of view.piles.map((pile) => view.places[pile])) {
      for (const [index, [id, , continuesRun]] of cards.entries()) {
        const { indexScale } = layout.spots.get(id);
        const next = layout.spots.get(cards[index + 1]?.[0]);
        const isInFold = continuesRun && (next?.indexScale === 0 || next?.foldedFrom);
        assert.ok(indexScale > 0.5 || (indexScale === 0 && isInFold), name);
      }
    }
  }
});

test("a folded run shows its first card, the range inside it, and its last card", () => {
  const view = table(13, 8, { 1: Array(12).fill(false), 8: [false, true, true, true] }, 20);
  for (const [index, name] of ["JS", "TS", "9S", "8S"].entries()) view.places[8][index][1] = name;
  const { spots } = layOut(PHONE, view);
  const shown = view.places[8]
    .map(([id, name]) => ({ name, ...spots.get(id) }))
    .filter(({ indexScale }) => indexScale > 0.5);
  assert.deepEqual(
    shown.map(({ name, foldedFrom }) => (foldedFrom ? `${foldedFrom}-${name}` : name)),
    ["JS", "TS-9S", "8S"],
  );
});

test("piles of one height are spread alike, whatever room each has", () => {
  for (const [width, height] of [...BOARDS, [390, 670]]) {
    const view = table(13, 8);
    const { spots } = layOut(frameOf(width, height), view);
    const strips = view.piles.map((pile) => {
      const [first, second] = view.places[pile].map(([id]) => spots.get(id).y);
      return (second - first).toFixed(1);
    });
    assert.equal(new Set(strips).size, 1, `${width}x${height}`);
  }
});

test("a tall pile on a phone uses the height that its column has to spare", () => {
  const [even, tall] = [{}, { 1: Array(9).fill(false) }].map((piles) => table(13, 8, piles, 20));
  const [before, after] = [layOut(PHONE, even), layOut(PHONE, tall)];
  assert.ok(tall.places[1].every(([id]) => after.spots.get(id).indexScale > 0.8));
  const moved = even.piles.filter((pile) => before.bases[pile].y !== after.bases[pile].y);
  assert.deepEqual(moved, ["8"]);
});

test("a phone keeps its wide cards with ten piles, and beside the dock", () => {
  for (const [width, height, piles, least] of [
    [390, 506, 10, 61],
    [320, 410, 10, 50],
    [320, 314, 13, 41],
  ]) {
    const { cardWidth, cardHeight } = layOut(frameOf(width, height, UPRIGHT), table(piles, 8));
    assert.ok(cardWidth >= least && cardHeight >= 1.19 * cardWidth, `${width}x${height}`);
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

function* wastes() {
  for (const [width, height] of [
    ...BOARDS,
    [1366, 538],
    [360, 172],
    [412, 242],
    [390, 365],
    [467, 287],
  ]) {
    for (const [piles, foundations] of SHAPES) {
      for (const count of [2, 8, 22, 45, 64]) {
        for (const leftHanded of [false, true]) {
          const view = table(piles, foundations, {}, count);
          const frame = frameOf(width, height, { leftHanded, upright: height > width * 0.9 });
          const layout = layOut(frame, view);
          const covered = view.places.waste.slice(0, -1).map(([id]) => id);
          const shown = covered.filter((id) => !layout.spots.get(id).buried);
          yield {
            frame,
            view,
            layout,
            covered,
            shown,
            name: JSON.stringify({ frame, piles, count }),
          };
        }
      }
    }
  }
}

test("the waste shows its newest cards, each legible and clear of everything else", () => {
  for (const { view, layout, covered, shown, name } of wastes()) {
    assert.deepEqual(shown, covered.slice(-shown.length), name);
    const others = [...layout.spots.keys()].filter((id) => !covered.includes(id));
    const taken = [layout.unseenButton, ...others.map((id) => cardBox(layout, id))];
    for (const id of shown) {
      const box = cardBox(layout, id);
      assert.ok(box.width >= Math.min(14, layout.cardWidth * 0.4), name);
      assert.ok(box.height >= 1.7 * box.width, name);
      assert.ok(!taken.some((one) => overlaps(one, box)), name);
      assert.equal(hitAt(layout, view, centre(box)).id, id, name);
      taken.push(box);
    }
  }
});

test("the next five cards of the waste are large, and a large screen shows 40", () => {
  for (const { frame, layout, covered, shown, name } of wastes()) {
    if (!BOARDS.some(([width, height]) => width === frame.width && height === frame.height))
      continue;
    for (const id of covered.slice(-5)) {
      const { width, height } = cardBox(layout, id);
      assert.ok(shown.includes(id) && width >= 19 && height >= 50, name);
    }
    if (frame.width > 700) assert.ok(shown.length >= Math.min(40, covered.length), name);
  }
});

test("a phone shows older cards of the waste on the felt that its piles do not need", () => {
  const shown = (frame, piles, tall) =>
    layOut(frame, table(piles, 8, tall, 45)).slivers.filter(({ isFolded }) => !isFolded).length;
  for (const piles of [10, 12, 13]) {
    assert.ok(shown(PHONE, piles) >= 22 && shown(frameOf(320, 410), piles) >= 22, `${piles}`);
    assert.equal(shown(frameOf(390, 670), piles), 44);
    assert.ok(shown(PHONE, piles, { 2: Array(12).fill(false) }) <= 10);
  }
});

test("a short desktop shows the whole of a long waste", () => {
  const { slivers } = layOut(frameOf(1366, 538), table(13, 8, {}, 57));
  assert.equal(slivers.filter(({ isFolded }) => !isFolded).length, 56);
});

test("a draw moves few cards, however long the waste is", () => {
  for (const [width, height] of BOARDS) {
    const boxesAt = (count) => layOut(frameOf(width, height), table(13, 8, {}, count)).slivers;
    let moved = 0;
    for (let count = 1; count <= 45; count++) {
      const after = boxesAt(count + 1);
      moved += boxesAt(count).filter(
        ({ x, y }, at) => x !== after[at].x || y !== after[at].y,
      ).length;
    }
    assert.ok(moved / 45 <= 11, `${moved / 45} at ${width}x${height}`);
  }
});

test("turning the stock moves no pile of ordinary height", () => {
  for (const [width, height] of BOARDS) {
    const frame = frameOf(width, height);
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
  for (let tall = 1; tall <= 12; tall++) {
    for (const leftHanded of [false, true]) {
      const view = withNoWaste(tall);
      const layout = layOut({ ...PHONE, leftHanded }, view);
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

test("a run that moves as one gets taller strips where there is room", () => {
  const view = withNoWaste(12);
  for (const card of view.places[1].slice(-2)) card[2] = true;
  const { spots } = layOut(PHONE, view);
  const tops = view.places[1].map(([id]) => spots.get(id).y);
  assert.ok(tops[5] - tops[4] >= 30 && tops[1] - tops[0] < 25);
});

test("a run that moves as one is folded only when its cards could not be read", () => {
  const run = [false, false, false, ...Array(12).fill(true)];
  const folds = (runsMove, tall) => {
    const { spots } = layOut(PHONE, { ...table(10, 8, tall), runsMove });
    return [...spots.values()].filter(({ foldedFrom }) => foldedFrom).length;
  };
  assert.equal(folds(false, { 1: run }), 1);
  assert.equal(folds(true, { 1: run }), 0);
  assert.equal(folds(true, { 1: run, 6: run }), 2);
});

test("a waste that is not spread shows its top card alone", () => {
  for (const [width, height] of BOARDS) {
    const frame = frameOf(width, height, { spread: false });
    const spots = [...layOut(frame, table(13, 8)).spots.values()];
    assert.equal(spots.filter(({ place, buried }) => place === "waste" && !buried).length, 1);
  }
});

test("a drop goes to the legal place that it overlaps most, or else back", () => {
  const layout = layOut(frameOf(1440, 800), table(13, 8));
  const { bases } = layout;
  const between = (share) => ({ ...bases[2], x: bases[2].x + share * (bases[3].x - bases[2].x) });
  assert.equal(dropPlace(layout, between(0.6), "1", ["2", "3"]), "3");
  assert.equal(dropPlace(layout, between(0.7), "1", ["2"]), "2");
  assert.equal(dropPlace(layout, between(0.7), "1", []), "3");
  assert.equal(dropPlace(layout, between(0.3), "2", ["3"]), "2");
  assert.equal(dropPlace(layout, bases.f1, "1", ["f5"]), "f1");
  assert.equal(dropPlace(layout, { ...bases[2], y: -900 }, "1", ["2"]), null);
});
