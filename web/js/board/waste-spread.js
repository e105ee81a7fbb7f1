/**
 * Lays out the waste as a fan: its top card whole, and each covered card as a sliver that shows the
 * rank and suit. The cards next to be uncovered always get wide slivers. When the fan is full,
 * older cards go into smaller rows if there is room for those, and otherwise under a count.
 */

/** @import { Box, CardSize, Frame } from "./layout.js" */
/**
 * @typedef {Box & {tuck?: "left" | "right", isFolded?: boolean}} Sliver `tuck` is the side on which
 *   it runs under the next card. A folded one lies under the count of cards that do not fit.
 * @typedef {{top: Box, slivers: Sliver[]}} Fan The slivers are in order from the bottom card.
 */

/** How many covered cards keep wide slivers beside the smaller rows. */
const NEXT_CARDS = 6;
/** In pixels. With less, small slivers would be a wall that is hard to read. */
const MIN_ROWS_WIDTH = 190;
const MIN_SLIVER_WIDTH = 16;
/** A small sliver's minimum ratio of height to width. */
const MIN_ASPECT = 1.8;
const MAX_ROWS = 3;

/**
 * Returns the fan of a waste that grows away from the stock, as a real one does.
 * @param {Box} room The stock is on its left.
 * @param {Box} card The size of the top card.
 * @param {number} covered
 * @param {CardSize} size
 * @returns {Fan}
 */
export function fanFromStock(room, card, covered, size) {
  const { top, slivers } = fan(room, card, covered, size);
  const unused = (slivers[0] ?? top).x - room.x;
  /** @type {(box: Sliver) => Sliver} */
  const shift = (box) => ({ ...box, x: box.x - unused });
  return { top: shift(top), slivers: slivers.map(shift) };
}

/**
 * Returns the fan of a waste whose top card stays beside the stock, under the player's thumb.
 * @param {Box} room The stock is on its right, before any mirroring.
 * @param {Box} card The size of the top card.
 * @param {number} covered
 * @param {import("./columns.js").Grid} grid
 * @param {Frame} frame
 * @returns {Fan}
 */
export function fanToStock(room, card, covered, { size, mirror }, { leftHanded }) {
  const { top, slivers } = fan(room, card, covered, size);
  if (!leftHanded) return { top, slivers };
  return {
    top: mirror(top),
    slivers: slivers.map((sliver) => ({ ...mirror(sliver), tuck: sliver.tuck && "left" })),
  };
}

/**
 * Returns a fan that ends with its top card at the right of the room.
 * @type {(room: Box, card: Box, covered: number, size: CardSize) => Fan}
 */
function fan(room, card, covered, { large }) {
  const top = { ...card, x: room.x + room.width - card.width, y: room.y };
  const width = Math.round(card.width * (large ? 0.3 : 0.46));
  /** @type {(count: number) => Sliver[]} */
  const wide = (count) =>
    times(count, (index) => ({ ...top, x: top.x - (count - index) * width, width, tuck: "right" }));
  const capacity = Math.floor((top.x - room.x) / width);
  if (covered <= capacity) return { top, slivers: wide(covered) };
  const rest = { ...room, width: top.x - room.x - NEXT_CARDS * width };
  if (rest.width < MIN_ROWS_WIDTH) return { top, slivers: foldInto(wide(capacity), covered) };
  const older = smallRows(rest, covered - NEXT_CARDS, { ...top, width });
  return { top, slivers: [...older, ...wide(NEXT_CARDS)] };
}

/**
 * Returns slivers in the fewest rows that hold them, oldest first as text is read. A card keeps its
 * place as more are added, so a draw moves few elements.
 * @param {Box} room
 * @param {number} count
 * @param {Box} wide The size of a wide sliver.
 * @returns {Sliver[]}
 */
function smallRows(room, count, wide) {
  const narrow = Math.max(MIN_SLIVER_WIDTH, Math.round(wide.width * 0.72));
  if (count * narrow <= room.width) {
    const width = room.width / count;
    return times(count, (index) => ({ ...wide, x: room.x + index * width, width, tuck: "right" }));
  }
  const choices = times(MAX_ROWS, (index) => index + 1)
    .filter((rows) => room.height / rows >= MIN_SLIVER_WIDTH * MIN_ASPECT)
    .map((rows) => ({ rows, least: Math.min(narrow, room.height / rows / MIN_ASPECT) }));
  const tightest = { rows: Math.max(1, choices.length), least: MIN_SLIVER_WIDTH };
  /** @type {(choice: typeof tightest) => number} */
  const perRowOf = ({ least }) => Math.floor(room.width / least);
  const choice = choices.find((one) => one.rows * perRowOf(one) >= count) ?? tightest;
  const perRow = perRowOf(choice);
  const [width, height] = [(room.width - 3) / perRow, (room.height + 2) / choice.rows];
  const slivers = times(Math.min(count, choice.rows * perRow), (index) => ({
    x: room.x + (index % perRow) * width,
    y: room.y + Math.floor(index / perRow) * height,
    width: width - 1,
    height: height - 2,
  }));
  return foldInto(slivers, count);
}

/**
 * Returns `count` slivers. The oldest share the first place if there are too few places.
 * @param {Sliver[]} places
 * @param {number} count
 */
function foldInto([first, ...others], count) {
  if (!first) return [];
  const folded = count - others.length;
  return [...times(folded, () => ({ ...first, isFolded: folded > 1 })), ...others];
}

/** @type {<T>(length: number, make: (index: number) => T) => T[]} */
function times(length, make) {
  return Array.from({ length }, (_, index) => make(index));
}
