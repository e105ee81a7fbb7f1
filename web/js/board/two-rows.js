/**
 * The layout of an upright phone: the foundations, two rows of piles, and along the bottom the waste
 * and the stock, which is in the corner nearest the thumb.
 */

import { columns } from "./columns.js";
import { foundationRow } from "./foundation-row.js";
import { upperPileHeight, wantedHeight } from "./pile-spacing.js";
import { stockAtThumb } from "./stock-row.js";

/** @import { Arrangement, Box, Frame, Table } from "./layout.js" */

/** The stock is no larger than a card in a row of this many, to leave the height to the piles. */
const STOCK_SLOTS_ACROSS = 7;
/** Cards are shortened until this many, and these pixels, fit the height. Their width stays. */
const [CARDS_DOWN, HEIGHT_BESIDES_CARDS] = [5.33, 90];
/** In a column whose piles get under this share of the height they want, the gap between is halved. */
const PACKED = 0.75;

/**
 * Returns the boxes of all places, with the piles in two rows.
 * @param {Frame} frame
 * @param {Table} table
 * @returns {Arrangement}
 */
export function twoRows(frame, table) {
  const [firstRow = 0, secondRow = 0] = [Math.ceil, Math.floor].map((round) =>
    round(table.piles.length / 2),
  );
  const grid = columns(frame, firstRow, {
    across: secondRow + 1,
    down: 7.25,
    maxMargins: 0,
    maxCardHeight: (frame.height - HEIGHT_BESIDES_CARDS) / CARDS_DOWN,
  });
  const { size, slot, gap, left, right, card, inColumn } = grid;
  const homes = foundationRow(grid, table.foundations, {
    maxWidth: frame.width,
    maxScale: (0.76 * frame.width) / STOCK_SLOTS_ACROSS / slot,
    y: 0,
    xFor: (width) => (frame.width - width) / 2,
  });
  const tray = { ...homes.tray, x: 0, width: frame.width };

  const scale = Math.min(1, frame.width / STOCK_SLOTS_ACROSS / slot);
  const y = frame.height - card(0, 0, scale).height - 2;
  const top = tray.height + gap;
  const rowGap = 2 * gap;
  const evenHeight = (y - gap - top - rowGap) / 2;
  const shift = frame.leftHanded ? firstRow - secondRow : 0;
  const pairs = table.piles.slice(0, firstRow).map((upper, column) => ({
    upper,
    lower: column >= shift && table.piles[firstRow + column - shift],
  }));

  /** @param {string} pile */
  const wantedBy = (pile) => wantedHeight(table.places[pile]?.length ?? 0, size);
  // The waste gets the height that no column needs, short of moving a pile of three cards.
  const spareHeight = Math.min(
    evenHeight - wantedHeight(3, size),
    ...pairs.map(({ upper, lower }) =>
      lower ? 2 * evenHeight - wantedBy(upper) - wantedBy(lower) : Infinity,
    ),
  );
  // An odd number of piles leaves a free place over the stock.
  const isButtonAbove = firstRow > secondRow;
  const span = { left, right, y, scale, isButtonAbove, spareHeight };
  const row = stockAtThumb(grid, frame, table, span);

  const taken = [row.unseenButton, ...Object.values(row.bases), ...row.slivers];
  /** A pile may reach down into the part of the bottom row that is free. @param {Box} pile */
  const floorUnder = ({ x, width }) =>
    Math.min(
      frame.height - 2,
      ...taken
        .filter((box) => box.x < x + width && x < box.x + box.width)
        .map((box) => box.y - gap),
    );

  /** @type {Arrangement["piles"][]} */
  const [uppers = [], lowers = []] = [];
  for (const [column, { upper, lower }] of pairs.entries()) {
    const base = inColumn(column, top);
    const floor = floorUnder(base);
    if (!lower) {
      uppers.push({ base, end: floor });
      continue;
    }
    const isPacked = floor - top < PACKED * (wantedBy(upper) + wantedBy(lower));
    const between = isPacked ? rowGap / 2 : rowGap;
    const end =
      top + upperPileHeight(table, [upper, lower], size, floor - top - between, evenHeight);
    uppers.push({ base, end });
    lowers.push({ base: inColumn(column, end + between), end: floor });
  }
  const bases = { ...homes.bases, ...row.bases };
  return { grid, ...row, bases, tray, piles: [...uppers, ...lowers], firstRow };
}
