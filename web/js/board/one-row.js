/** The landscape layout: the foundations above one row of piles, and the waste where it fits. */

import { columns, MIN_TOUCH_SIZE } from "./columns.js";
import { spreadHeight } from "./waste-spread.js";

/** @import { Box, Frame, Places, Table } from "./layout.js" */

/** Variants with fewer piles get no larger cards, since their piles are taller. */
const MIN_COLUMNS = 13;
/** The width in columns of the stock and the waste's top card together. */
const STOCK_COLUMNS = 2.15;
/** The columns left to the foundations when the spread waste shares their row. */
const SHARED_FOUNDATION_COLUMNS = 5.8;
/** From this height, in column widths, the stock and waste get their own row under the piles. */
const OWN_ROW_MIN_HEIGHT = 6.6;
/** Below this column width in pixels, the spread waste would be illegible in the top row. */
const TOP_ROW_MIN_PITCH = 40;

/**
 * Returns the boxes of all places in the landscape layout.
 * @param {Frame} frame
 * @param {Table} table
 * @returns {Places}
 */
export function oneRow(frame, { piles, foundations, places }) {
  const columnCount = Math.max(MIN_COLUMNS, piles.length);
  const { size, pitch, left, base, zone, mirror, gap } = columns(frame, columnCount, 5.2);
  const isTall = frame.height >= OWN_ROW_MIN_HEIGHT * pitch;
  const wasteAt = pitch < TOP_ROW_MIN_PITCH ? "bottom" : isTall ? "own row" : "top row";
  const pileTop = size.cardHeight + gap * (size.large ? 3 : 2);
  const stockTop = wasteAt === "own row" ? frame.height - size.cardHeight - gap : gap;
  const [stock, waste] = [
    base(columnCount - 1, stockTop),
    base(columnCount - STOCK_COLUMNS, stockTop),
  ];

  const isShared = wasteAt === "top row" && frame.spread;
  const scale = isShared ? Math.min(1, SHARED_FOUNDATION_COLUMNS / foundations.length) : 1;
  const foundationColumns = foundations.length * scale;
  const spare = columnCount - foundationColumns;
  const firstFoundation = wasteAt === "own row" ? spare / 2 : frame.leftHanded ? spare : 0;
  /** @type {Record<string, Box>} */
  const bases = { stock: mirror(stock), waste: mirror(waste) };
  foundations.forEach((place, index) => {
    bases[place] = base(firstFoundation + index * scale, gap, scale);
  });
  const zones = Object.fromEntries(Object.entries(bases).map(([name, box]) => [name, zone(box)]));

  // One shelf holds the waste's button, its spread cards and its top card, in that order.
  const hasShelf = frame.spread && wasteAt !== "bottom";
  const farEnd = left + gap + (wasteAt === "own row" ? 0 : foundationColumns * pitch);
  const buttonWidth = Math.max(MIN_TOUCH_SIZE, pitch * 0.6);
  const buttonX = hasShelf ? farEnd : zone(waste).x - buttonWidth;
  const wasteButton = {
    ...waste,
    x: buttonX,
    width: buttonWidth,
    height: Math.max(MIN_TOUCH_SIZE, waste.height),
  };
  if (wasteAt === "bottom") wasteButton.y = Math.min(wasteButton.y, pileTop - MIN_TOUCH_SIZE);
  const padding = gap / 2;
  const shelf = {
    x: farEnd,
    y: waste.y - padding,
    width: waste.x + waste.width + padding - farEnd,
    height: waste.height + 2 * padding,
  };
  const gridWidth = pitch * columnCount;
  const bottomSpreadHeight =
    wasteAt === "bottom" && frame.spread ? spreadHeight(places, gridWidth, size) : 0;
  const spread = hasShelf
    ? { ...waste, x: farEnd + buttonWidth, width: waste.x - padding - farEnd - buttonWidth }
    : {
        x: left,
        y: frame.height - bottomSpreadHeight,
        width: gridWidth,
        height: bottomSpreadHeight,
      };

  const bottom =
    wasteAt === "own row" ? stockTop - gap : frame.height - bottomSpreadHeight - padding;
  piles.forEach((place, index) => {
    const box = base(index + (columnCount - piles.length) / 2, pileTop);
    bases[place] = box;
    zones[place] = zone(box, bottom - pileTop);
  });
  return {
    ...size,
    bases,
    zones,
    wasteButton: mirror(wasteButton),
    tray: hasShelf ? mirror(shelf) : null,
    spread: mirror(spread),
    firstRow: piles.length,
  };
}
