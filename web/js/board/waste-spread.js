/**
 * Lays out the waste as a fan: its top card whole, and each covered card as a sliver that shows the
 * rank and suit. The cards next to be uncovered always get wide slivers. The oldest are folded
 * under a count when the fan is full.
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

/**
 * Returns the fan of a waste that grows to the right, as a real one does, and goes on in the next
 * row if the room has one.
 * @param {Box} room
 * @param {Box} card The size of the top card.
 * @param {number} covered
 * @param {CardSize} size
 * @returns {Fan}
 */
export function growingFan(room, card, covered, size) {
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
    const stack = foldedInto(next(folded && wide * FOLDED), folded);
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
 * @returns {Fan}
 */
export function pinnedFan(room, card, covered, size) {
  const top = { ...card, x: room.x + room.width - card.width, y: room.y };
  const width = sliverWidth(card, size);
  const capacity = (top.x - room.x) / width;
  const shown = covered <= capacity ? covered : Math.max(0, Math.floor(capacity - FOLDED));
  const start = top.x - shown * width;
  const stack = foldedInto({ ...top, x: room.x, width: start - room.x }, covered - shown);
  const open = times(shown, (index) => tucked({ ...top, x: start + index * width, width }));
  return { top, slivers: [...stack, ...open] };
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
