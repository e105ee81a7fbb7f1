/** Landscape: the foundations over one row of piles. The waste goes wherever there is room. */

import { columns, TOUCH } from "./columns.js";
import { footHeight } from "./spread.js";

/** @import { Box, Frame, Places, Table } from "./layout.js" */

/** Fewer piles get no larger cards, since theirs are the taller piles. */
const COLUMNS = 13;
/** The columns of the stock and the waste's top card. */
const STOCK_COLUMNS = 2.15;
/** The columns left to the foundations when the spread waste shares their row. */
const SHARED_HOME_COLUMNS = 5.8;
/** From this height, in columns, the stock and waste have a row of their own under the piles. */
const TALL = 6.6;
/** Under this width of a column, the top row is too small to hold a waste that can be read. */
const NARROW = 40;

/**
 * @param {Frame} frame
 * @param {Table} table
 * @returns {Places}
 */
export function oneRow(frame, { piles, foundations, places }) {
  const { size, pitch, left, base, zone, handed, gap } = columns(frame, COLUMNS, 5.2);
  const where = pitch < NARROW ? "foot" : frame.height >= TALL * pitch ? "own row" : "top row";
  const pileTop = size.cardHeight + gap * (size.large ? 3 : 2);
  const stockTop = where === "own row" ? frame.height - size.cardHeight - gap : gap;
  const [stock, waste] = [base(COLUMNS - 1, stockTop), base(COLUMNS - STOCK_COLUMNS, stockTop)];

  const isShared = where === "top row" && frame.spread;
  const scale = isShared ? Math.min(1, SHARED_HOME_COLUMNS / foundations.length) : 1;
  const homeColumns = foundations.length * scale;
  const spare = COLUMNS - homeColumns;
  const firstHome = where === "own row" ? spare / 2 : frame.leftHanded ? spare : 0;
  /** @type {Record<string, Box>} */
  const bases = { stock: handed(stock), waste: handed(waste) };
  foundations.forEach((place, index) => {
    bases[place] = base(firstHome + index * scale, gap, scale);
  });
  const zones = Object.fromEntries(Object.entries(bases).map(([name, box]) => [name, zone(box)]));

  // One shelf holds the waste's button, its spread cards and its top card, in that order.
  const hasShelf = frame.spread && where !== "foot";
  const farEnd = left + gap + (where === "own row" ? 0 : homeColumns * pitch);
  const buttonWidth = Math.max(TOUCH, pitch * 0.6);
  const buttonX = hasShelf ? farEnd : zone(waste).x - buttonWidth;
  const browse = {
    ...waste,
    x: buttonX,
    width: buttonWidth,
    height: Math.max(TOUCH, waste.height),
  };
  if (where === "foot") browse.y = Math.min(browse.y, pileTop - TOUCH);
  const rim = gap / 2;
  const shelf = {
    x: farEnd,
    y: waste.y - rim,
    width: waste.x + waste.width + rim - farEnd,
    height: waste.height + 2 * rim,
  };
  const across = pitch * COLUMNS;
  const foot = where === "foot" && frame.spread ? footHeight(places, across, size) : 0;
  const spread = hasShelf
    ? { ...waste, x: farEnd + buttonWidth, width: waste.x - rim - farEnd - buttonWidth }
    : { x: left, y: frame.height - foot, width: across, height: foot };

  const bottom = where === "own row" ? stockTop - gap : frame.height - foot - rim;
  piles.forEach((place, index) => {
    const box = base(index + (COLUMNS - piles.length) / 2, pileTop);
    bases[place] = box;
    zones[place] = zone(box, bottom - pileTop);
  });
  return {
    ...size,
    bases,
    zones,
    browse: handed(browse),
    tray: hasShelf ? handed(shelf) : null,
    spread: handed(spread),
    firstRow: piles.length,
  };
}
