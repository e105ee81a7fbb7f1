/** The arrow that shows a move. */

import { svg } from "../widgets/dom.js";
import { topBox } from "./geometry.js";

/** @import { Move } from "../engine/protocol.js" */

/** How far to each side two arrows end on a shared target, in card widths. */
const SHARED_END_GAP = 0.3;

/**
 * Returns the SVG arrow for a move, in a list that is empty if there is no move to show.
 * @param {import("./geometry.js").Shown | null} shown
 * @param {Move | null | undefined} move
 * @param {string} kind Its CSS class: `good` or `bad`.
 * @param {Move | null} [other] The move of another arrow, whose head this one keeps clear of.
 */
export function arrow(shown, move, kind, other) {
  // A row goes onto every pile, so no one arrow shows it.
  if (!move || ("goes" in move && move.goes === "row") || !shown?.view.places[move.to]) return [];
  /** @param {string} place */
  const centre = (place) => {
    const box = topBox(shown.layout, shown.view, place);
    return { x: box.x + box.width / 2, y: box.y + box.height * 0.62 };
  };
  const [start, end] = [centre(move.from), centre(move.to)];
  if (other?.to === move.to) {
    // Each takes the side that it comes from, so that the two do not cross.
    /** @param {import("./geometry.js").Point} from */
    const lean = (from) => Math.cos(Math.atan2(from.y - end.y, from.x - end.x));
    const side = Math.sign(lean(start) - lean(centre(other.from))) || (kind === "bad" ? -1 : 1);
    end.x += side * SHARED_END_GAP * shown.layout.cardWidth;
  }
  return arrowBetween(shown.layout, start, end, kind);
}

/**
 * Returns a curved SVG arrow from one point to another, in a list of one.
 * @param {import("./layout.js").Layout} layout
 * @param {import("./geometry.js").Point} start
 * @param {import("./geometry.js").Point} end
 * @param {string} kind
 */
export function arrowBetween(layout, { x: x1, y: y1 }, { x: x2, y: y2 }, kind) {
  // The curve bows downwards, or inwards, where it is least likely to leave the board.
  const length = Math.hypot(x2 - x1, y2 - y1) || 1;
  const bow = (Math.min(40, length / 4) / length) * (x2 >= x1 ? 1 : -1);
  const [cx, cy] = [(x1 + x2) / 2 - (y2 - y1) * bow, (y1 + y2) / 2 + (x2 - x1) * bow];
  const angle = Math.atan2(y2 - cy, x2 - cx);
  const size = layout.cardWidth / 4;
  /** @type {(turn: number) => string} */
  const barb = (turn) =>
    `${x2 - size * Math.cos(angle + turn)} ${y2 - size * Math.sin(angle + turn)}`;
  const d = `M${x1} ${y1}Q${cx} ${cy} ${x2} ${y2}M${barb(0.55)}L${x2} ${y2}L${barb(-0.55)}`;
  return [
    svg(
      "g",
      { class: "arrow" },
      svg("path", { d, class: "edge" }),
      svg("path", { d, class: kind }),
    ),
  ];
}
