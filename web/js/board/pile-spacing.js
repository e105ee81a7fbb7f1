/** Vertical spacing in a pile. A strip is the part of a covered card that stays visible. */

/** @import { CardSize, Table } from "./layout.js" */

/** The minimum strip, in pixels, of a card that is collapsed inside a run. */
const MIN_COLLAPSED_STRIP = 2;
/** The minimum strip, in pixels, at which a run is worth keeping open to be picked up from. */
const MIN_OPEN_STRIP = 10;
/** A run that moves gets strips of up to this many pixels, while buried cards keep the minimum. */
const TOUCHABLE_STRIP = 20;
const MIN_BURIED_STRIP = 12;

/**
 * Returns the height of a strip that shows the rank and suit at full size.
 * @param {CardSize} size
 */
export function fullStripHeight({ cardWidth, large, largePrint }) {
  return cardWidth * (largePrint ? 0.5 : large ? 0.3 : 0.41);
}

/**
 * Returns the strip height of each card but the top one. A crowded pile first collapses the cards
 * inside its runs. Where runs move, the top run stays open for as long as its cards can be read.
 * @param {Table} table
 * @param {string} pile
 * @param {number} room
 * @param {CardSize} size
 */
export function stripHeights(table, pile, room, size) {
  const inside = collapsible(table, pile, table.runsMove);
  const strips = shareOut(inside, room, size);
  const isLegible = strips.every((strip, index) => inside[index] || strip >= MIN_OPEN_STRIP);
  if (!isLegible) return shareOut(collapsible(table, pile, false), room, size);
  return table.runsMove ? favourTopRun(strips, topRunStart(table, pile)) : strips;
}

/**
 * Moves height from the buried cards to those of the top run, which a finger has to hit.
 * @param {number[]} strips
 * @param {number} start The index of the run's bottom card.
 */
function favourTopRun(strips, start) {
  const spare = strips.map((strip, index) =>
    index < start ? Math.max(0, strip - MIN_BURIED_STRIP) : 0,
  );
  const lacking = strips.map((strip, index) =>
    index < start ? 0 : Math.max(0, TOUCHABLE_STRIP - strip),
  );
  const [supply = 0, demand = 0] = [spare, lacking].map((all) => all.reduce((a, b) => a + b, 0));
  const moved = Math.min(supply, demand);
  if (moved === 0) return strips;
  return strips.map(
    (strip, index) =>
      strip + moved * ((lacking[index] ?? 0) / demand - (spare[index] ?? 0) / supply),
  );
}

/** @type {(table: Table, pile: string) => number} */
function topRunStart({ places }, pile) {
  return (places[pile] ?? []).map((card) => Boolean(card[2])).lastIndexOf(false);
}

/**
 * @param {boolean[]} inside For each covered card, whether it may be collapsed.
 * @param {number} room
 * @param {CardSize} size
 */
function shareOut(inside, room, size) {
  const even = Math.min(fullStripHeight(size) * 1.14, room / inside.length);
  const comfortable = fullStripHeight(size) * 0.85;
  const collapsedCount = inside.filter(Boolean).length;
  if (even >= comfortable || collapsedCount === 0) return inside.map(() => even);
  const openCount = inside.length - collapsedCount;
  const collapsedStrip = Math.max(
    MIN_COLLAPSED_STRIP,
    (room - openCount * comfortable) / collapsedCount,
  );
  return inside.map((isInside) =>
    isInside ? collapsedStrip : (room - collapsedCount * collapsedStrip) / openCount,
  );
}

/**
 * Returns, for each covered card, whether the view marks it and the next as continuing a run.
 * @param {Table} table
 * @param {string} pile
 * @param {boolean} keepsTopRunOpen
 */
function collapsible(table, pile, keepsTopRunOpen) {
  const continues = (table.places[pile] ?? []).map((card) => Boolean(card[2]));
  const end = keepsTopRunOpen ? topRunStart(table, pile) : Infinity;
  return continues.slice(1).map((next, index) => next && Boolean(continues[index]) && index < end);
}

/**
 * Returns the height of the upper of two rows of piles. It stays at `evenHeight`, so that piles do
 * not shift, until a tall pile needs more.
 * @param {Table} table
 * @param {string[][]} rows The piles of the upper row, and of the lower.
 * @param {CardSize} size
 * @param {number} room For both rows.
 * @param {number} evenHeight
 */
export function upperPileHeight(table, rows, size, room, evenHeight) {
  const [first = 0, second = 0] = rows.map((piles) =>
    Math.max(...piles.map((pile) => heightNeeded(table, pile, size))),
  );
  if (first + second <= room)
    return Math.round(Math.max(first, Math.min(evenHeight, room - second)));
  // Too crowded: each row keeps a whole top card, and their strips shrink in proportion.
  const card = size.cardHeight;
  const share = (first - card) / (first + second - 2 * card || 1);
  return Math.round(card + (room - 2 * card) * share);
}

/**
 * Returns the minimum height at which a pile is still easy to read.
 * @param {Table} table
 * @param {string} pile
 * @param {CardSize} size
 */
function heightNeeded(table, pile, size) {
  const strips = collapsible(table, pile, table.runsMove).map((inside) =>
    inside ? MIN_COLLAPSED_STRIP : fullStripHeight(size) * 0.8,
  );
  return strips.reduce((sum, strip) => sum + strip, size.cardHeight);
}
