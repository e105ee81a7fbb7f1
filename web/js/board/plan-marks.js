/**
 * Draws a hint's whole plan: a numbered arrow for each step, from where its card will be by then.
 */

import { svg } from "../widgets/dom.js";
import { arrowBetween } from "./arrows.js";
import { cardBox, topBox } from "./geometry.js";

/** @import { Step } from "../engine/protocol.js" */
/** @import { Point, Shown } from "./geometry.js" */

/**
 * Returns the SVG groups of a plan's arrows and numbers.
 * @param {Shown | null} shown
 * @param {Step[]} plan
 */
export function planMarks(shown, plan) {
  if (!shown) return [];
  const { layout, view } = shown;
  const radius = Math.min(13, Math.max(9, layout.cardWidth / 5));
  const rightEdge = Math.max(...Object.values(layout.bases).map(({ x, width }) => x + width));
  /**
   * The positions of cards that earlier steps have moved.
   * @type {Map<number, Point>}
   */
  const moved = new Map();

  /**
   * Returns where a card's number goes: on its visible strip, clear of the rank.
   * @param {number} id
   */
  function pointOf(id) {
    const { x, y, width } = cardBox(layout, id);
    return (
      moved.get(id) ?? { x: Math.min(x + width - radius / 2, rightEdge - radius), y: y + radius }
    );
  }

  /** @param {Step} step */
  function endOf({ parent, to, goes }) {
    const earlier = parent && moved.get(parent.id);
    if (earlier) return { x: earlier.x, y: earlier.y + 1.6 * radius };
    const place = (goes === "empty" && layout.bases[to]) || topBox(layout, view, to);
    const { x, y, width, height } = parent ? cardBox(layout, parent.id) : place;
    const isCovered = view.places[to]?.length && view.places[to].at(-1)?.[0] !== parent?.id;
    return { x: x + width / 2, y: y + (isCovered && goes !== "home" ? radius : height * 0.62) };
  }

  const steps = plan.map((step, index) => {
    const [start, end] = [pointOf(step.id), endOf(step)];
    moved.set(step.id, end);
    const number = svg("text", { x: start.x, y: start.y }, String(index + 1));
    return [
      step.from === "stock" ? [] : arrowBetween(layout, start, end, "good"),
      [svg("circle", { cx: start.x, cy: start.y, r: radius }), number],
    ].map((parts) => {
      const group = svg("g", { class: "plan-step" }, ...parts);
      group.style.setProperty("--step", String(index));
      return group;
    });
  });
  // Every number lies over every arrow.
  return [0, 1].flatMap((layer) => steps.flatMap((groups) => groups[layer] ?? []));
}
