/**
 * Vertical spacing in a pile. A strip is the part of a covered card that stays visible. In a
 * crowded pile a run is folded: the cards inside it share one strip, which names their range.
 */

/** @import { CardSize, Table } from "./layout.js" */
/** @typedef {{first: number, last: number}} Fold The indices of the cards inside a run. */
/** @typedef {{height: number, indexScale: number, foldedFrom?: string}} Strip */

/** Shares of a full strip: the usual one, the least that a pile asks for, and where runs fold. */
const [USUAL, WANTED, CROWDED] = [1.14, 0.82, 0.7];
/** In a strip under this many pixels the index grows by a share, which takes its lower margin. */
const [TIGHT_STRIP, TIGHT_GROWTH] = [10, 1.05];
/** The edge, in pixels, that shows of a card inside a fold. */
const EDGE = 2;
/** A fold's range fits the card at the size for this strip, as a share of the card's width. */
const [FOLD_STRIP, FOLD_STRIP_WITH_A_TEN] = [0.35, 0.29];
/** The minimum strip, in pixels, at which a run is worth keeping open to be picked up from. */
const MIN_OPEN_STRIP = 10;
/** Strips in pixels for a run that moves: where there is room, and at the cost of buried cards. */
const [EASY_STRIP, TOUCHABLE_STRIP] = [32, 20];
/** What a buried card keeps even so: these pixels, and this share of a full strip. */
const [MIN_BURIED_STRIP, MIN_BURIED_SHARE] = [12, 0.52];

/**
 * Returns the height of a strip that shows the rank and suit at full size.
 * @param {CardSize} size
 */
function fullStripHeight({ cardWidth, large, largePrint }) {
  return cardWidth * (largePrint ? 0.5 : large ? 0.3 : 0.41);
}

/**
 * Returns the height of a strip in a pile with room to spare. It ends above the card's picture.
 * @param {CardSize} size
 */
function openStripHeight(size) {
  const pictureTop = size.cardWidth * (size.large && !size.largePrint ? 0.3 : 0.54);
  return size.loose ? pictureTop : Math.min(pictureTop, fullStripHeight(size) * USUAL);
}

/**
 * Returns the strip of each card but the top one.
 * @param {Table} table
 * @param {string} pile
 * @param {number} room For all the strips.
 * @param {CardSize} size
 * @returns {Strip[]}
 */
export function stripsOf(table, pile, room, size) {
  const cards = table.places[pile] ?? [];
  const full = fullStripHeight(size);
  const runStart = table.runsMove ? topRunStart(table, pile) : Infinity;
  /** @type {Fold[]} */
  const folds = [];
  const even = () => evenStrip(room, cards.length - 1, edgeCount(folds));
  for (const fold of foldsOf(table, pile)) {
    if (even() < (fold.first > runStart ? MIN_OPEN_STRIP : full * CROWDED)) folds.push(fold);
  }
  const open = Math.min(even(), openStripHeight(size));
  const plain = cards.slice(1).map((_, index) => {
    const isEdge = folds.some(({ first, last }) => index >= first && index < last);
    return isEdge ? EDGE : open;
  });
  const isRunOpen = table.runsMove && folds.every(({ first }) => first < runStart);
  return (isRunOpen ? favourTopRun(plain, runStart, room, full) : plain).map((height, index) => {
    const fold = folds.find(({ first, last }) => index >= first && index <= last);
    const growth = height < TIGHT_STRIP ? TIGHT_GROWTH : 1;
    if (!fold) return { height, indexScale: Math.min(1, (growth * height) / full) };
    if (index < fold.last) return { height, indexScale: 0 };
    const [foldedFrom, to] = [cards[fold.first]?.[1], cards[fold.last]?.[1]];
    const hasTen = [foldedFrom, to].some((name) => name?.startsWith("T"));
    const widest = size.cardWidth * (hasTen ? FOLD_STRIP_WITH_A_TEN : FOLD_STRIP);
    return { height, indexScale: Math.min(height, widest, full) / full, foldedFrom };
  });
}

/**
 * Returns the height in which a pile can be read easily, with no run folded.
 * @param {number} count Its cards.
 * @param {CardSize} size
 */
export function wantedHeight(count, size) {
  return size.cardHeight + Math.max(0, count - 1) * fullStripHeight(size) * WANTED;
}

/**
 * Returns the height of the upper of two piles that share a column. It stays at `evenHeight`, so
 * that the lower piles stand in line, until one of the two needs more.
 * @param {Table} table
 * @param {string[]} piles The upper and the lower.
 * @param {CardSize} size
 * @param {number} room For both.
 * @param {number} evenHeight
 */
export function upperPileHeight(table, piles, size, room, evenHeight) {
  const full = fullStripHeight(size);
  const forStrips = room - 2 * size.cardHeight;
  const covered = piles.map((pile) => Math.max(0, (table.places[pile]?.length ?? 0) - 1));
  const isCrowded = evenStrip(forStrips, sum(covered), 0) < full * CROWDED;
  const edges = piles.map((pile) => {
    const runStart = table.runsMove ? topRunStart(table, pile) : Infinity;
    return isCrowded ? edgeCount(foldsOf(table, pile).filter(({ first }) => first < runStart)) : 0;
  });
  const strip = Math.min(full * WANTED, evenStrip(forStrips, sum(covered), sum(edges)));
  const [upper = 0, lower = 0] = covered.map(
    (count, index) => size.cardHeight + count * strip - (edges[index] ?? 0) * (strip - EDGE),
  );
  return Math.max(upper, Math.min(evenHeight, room - lower));
}

/**
 * Gives the top run, which a finger has to hit, the pile's free height and then what the buried
 * cards can spare.
 * @param {number[]} strips
 * @param {number} start The index of the run's bottom card.
 * @param {number} room
 * @param {number} full The height of a full strip.
 */
function favourTopRun(strips, start, room, full) {
  const [buried, run] = [strips.slice(0, start), strips.slice(start)];
  const [open] = run;
  if (open === undefined || open >= EASY_STRIP) return strips;
  const free = Math.min(EASY_STRIP, open + (room - sum(strips)) / run.length);
  const kept = Math.max(MIN_BURIED_STRIP, MIN_BURIED_SHARE * full);
  const spare = buried.map((strip) => Math.max(0, strip - kept));
  const taken = Math.min(sum(spare), Math.max(0, TOUCHABLE_STRIP - free) * run.length);
  return [
    ...buried.map((strip, index) => strip - (taken && (taken * (spare[index] ?? 0)) / sum(spare))),
    ...run.map(() => free + taken / run.length),
  ];
}

/**
 * Returns the folds that a pile could make, from its bottom up. It takes two cards inside a run.
 * @param {Table} table
 * @param {string} pile
 */
function foldsOf({ places }, pile) {
  const continues = (places[pile] ?? []).map((card) => Boolean(card[2]));
  /** @type {Fold[]} */
  const folds = [];
  continues.forEach((continuesRun, index) => {
    if (!continuesRun || !continues[index + 1]) return;
    const fold = folds.at(-1);
    if (fold?.last === index - 1) fold.last = index;
    else folds.push({ first: index, last: index });
  });
  return folds.filter(({ first, last }) => last > first);
}

/** @type {(table: Table, pile: string) => number} */
function topRunStart({ places }, pile) {
  return (places[pile] ?? []).map((card) => Boolean(card[2])).lastIndexOf(false);
}

/** @type {(room: number, covered: number, edges: number) => number} */
function evenStrip(room, covered, edges) {
  return (room - edges * EDGE) / Math.max(1, covered - edges);
}

/** @param {Fold[]} folds */
function edgeCount(folds) {
  return sum(folds.map(({ first, last }) => last - first));
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}
