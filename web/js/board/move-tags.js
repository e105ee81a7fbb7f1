/** The words on the cards that tell two moves apart, for a player who cannot rely on colour. */

import { html } from "../widgets/dom.js";
import { topBox } from "./geometry.js";

const TAG_HEIGHT = 19;
/** Tags whose centres are nearer than this may overlap. */
const TAG_WIDTH = 64;

/**
 * Returns a tag for each move, at the foot of the card that moves. If both move the same card, the
 * tags are at their targets.
 * @param {import("./geometry.js").Shown | null} shown
 * @param {import("./marks.js").Highlight} highlight
 */
export function moveTags(shown, { good, bad, tags }) {
  if (!shown || !tags) return [];
  const end = good?.from === bad?.from ? "to" : "from";
  const elements = [];
  let last = null;
  for (const [kind, move] of /** @type {const} */ ([
    ["good", good],
    ["bad", bad],
  ])) {
    if (!move || !shown.view.places[move[end]]) continue;
    const box = topBox(shown.layout, shown.view, move[end]);
    const spot = { x: box.x + box.width / 2, y: box.y + box.height - TAG_HEIGHT };
    if (last && Math.abs(last.x - spot.x) < TAG_WIDTH && Math.abs(last.y - spot.y) < TAG_HEIGHT)
      spot.y = last.y - TAG_HEIGHT;
    const tag = html("span", { class: kind }, tags[kind]);
    tag.style.setProperty("--x", `${spot.x}px`);
    tag.style.top = `${spot.y}px`;
    elements.push(tag);
    last = spot;
  }
  return elements;
}
