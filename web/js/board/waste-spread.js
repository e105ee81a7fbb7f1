/**
 * Lays out the waste as a fan: its top card whole, and each covered card as a sliver that shows the
 * rank and suit. The cards next to be uncovered always get wide slivers. Older ones are smaller,
 * and the oldest are folded under a count when there is no room for them.
 */

/** @import { Box, CardSize } from "./layout.js" */
/**
 * @typedef {Box & {tuck?: "left" | "right", isFolded?: boolean}} Sliver `tuck` is the side on which
 *   it runs under the next card. Folded slivers share one box.
 * @typedef {{top: Box, slivers: Sliver[]}} Fan The slivers are in order from the bottom card.
 */

/** How many covered cards keep wide slivers when older ones narrow. */
const NEXT_CARDS = 6;
/** The widths of a narrow sliver and of the folded cards, as shares of a wide sliver's. */
const [NARROW, FOLDED] = [0.77, 1.45];
/** A growing fan folds this many cards at a time, so that few draws shift all the others. */
const FOLD_STEP = 5;
/** The most rows of older cards on spare felt. More would look like a wall. */
const MAX_OLDER_ROWS = 2;
/** The height of a sliver in those rows, as a share of its width, and the pixels between rows. */
const [OLDER_ASPECT, ROW_GAP] = [1.75, 3];
/** In those rows the folded cards take the room of this many slivers. */
const FOLDED_SLOTS = 2;

/**
 * Returns the fan of a waste that grows to the right, as a real one does, and goes on in the next
 * row if the room has one.
 * @param {Box} room
 * @param {Box} card The size of the top card.
 * @param {number} covered
 * @param {CardSize} size
 * @param {Box} spare Free felt for the cards that do not fit.
 * @returns {Fan}
 */
export function growingFan(room, card, covered, size, spare) {
  const wide = sliverWidth(card, size);
  /** @type {(folded: number, olderWidth: number) => Fan} */
  const lay = (folded, olderWidth) => {
    let { x, y } = room;
    /** @param {number} width */
    const next = (width) => {
      if (x + width > room.x + room.width) [x, y] = [room.x, y + rowPitch(card)];
      x += width;
      return { x: x - width, y, width, height: card.height };
    };
    const older = olderRows(spare, folded, olderWidth);
    const stack = older.length > 0 ? older : foldedInto(next(folded && wide * FOLDED), folded);
    const open = times(covered - folded, (index) =>
      tucked(next(folded + index < covered - NEXT_CARDS ? olderWidth : wide)),
    );
    return { slivers: [...stack, ...open], top: next(card.width) };
  };
  /** @param {Fan} fan */
  const fits = ({ top }) => top.y + top.height <= room.y + room.height + 1;
  let fan = lay(0, wide);
  for (let folded = 0; !fits(fan) && folded < covered + FOLD_STEP; folded += FOLD_STEP)
    fan = lay(Math.min(folded, covered), Math.round(wide * NARROW));
  return fan;
}

/**
 * Returns the fan of a waste whose top card stays at the right of the room, beside the stock.
 * @param {Box} room
 * @param {Box} card The size of the top card.
 * @param {number} covered
 * @param {CardSize} size
 * @param {Box} spare Free felt for the cards that do not fit.
 * @returns {Fan}
 */
export function pinnedFan(room, card, covered, size, spare) {
  const top = { ...card, x: room.x + room.width - card.width, y: room.y };
  const wide = sliverWidth(card, size);
  const length = top.x - room.x;
  const capacity = Math.max(0, Math.floor(length / wide));
  /** @type {(older: Sliver[], width: number) => Fan} */
  const lay = (older, width) => {
    const count = covered - older.length;
    const next = times(count, (index) => ({ ...top, x: top.x - (count - index) * width, width }));
    return { top, slivers: [...older, ...next.map(tucked)] };
  };
  if (covered <= capacity) return lay([], wide);

  const older = olderRows(spare, covered - capacity, Math.round(wide * NARROW));
  if (older.length > 0) return lay(older, length / capacity);

  const shown = Math.max(0, Math.floor(length / wide - FOLDED));
  return lay(
    foldedInto({ ...top, x: room.x, width: length - shown * wide }, covered - shown),
    wide,
  );
}

/**
 * Returns small slivers in rows at the bottom of a room, to be read like text from the oldest card.
 * There are none if no row fits.
 * @param {Box} room
 * @param {number} count
 * @param {number} width
 * @returns {Sliver[]}
 */
function olderRows(room, count, width) {
  const height = Math.ceil(width * OLDER_ASPECT);
  const pitch = height + ROW_GAP;
  const perRow = Math.floor(room.width / width);
  const rows = Math.min(MAX_OLDER_ROWS, Math.floor(room.height / pitch), Math.ceil(count / perRow));
  if (rows < 1) return [];
  /** @param {number} slot */
  const boxAt = (slot) => ({
    x: room.x + (slot % perRow) * width,
    y: room.y + room.height - (rows - Math.floor(slot / perRow)) * pitch,
    width,
    height,
  });
  const excess = count - rows * perRow;
  const folded = excess > 0 ? Math.ceil((excess + FOLDED_SLOTS) / FOLD_STEP) * FOLD_STEP : 0;
  return [
    ...foldedInto({ ...boxAt(0), width: FOLDED_SLOTS * width }, folded),
    ...times(count - folded, (index) => boxAt((folded && FOLDED_SLOTS) + index)),
  ];
}

/**
 * Returns the distance from one row of a fan to the next.
 * @param {Box} card
 */
export function rowPitch(card) {
  return Math.round(card.height * 1.08);
}

/** @type {(card: Box, size: CardSize) => number} */
function sliverWidth({ width }, { large, largePrint }) {
  return Math.round(width * (large && !largePrint ? 0.31 : 0.45));
}

/** @type {(box: Box) => Sliver} */
function tucked(box) {
  return { ...box, tuck: "right" };
}

/** @type {(box: Box, count: number) => Sliver[]} */
function foldedInto(box, count) {
  return times(count, () => ({ ...box, isFolded: true }));
}

/** @type {<T>(length: number, make: (index: number) => T) => T[]} */
function times(length, make) {
  return Array.from({ length }, (_, index) => make(index));
}
