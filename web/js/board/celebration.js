/** The win: the cards leave the foundations, wheel round the table, and come home. */

import { board, onBoard } from "./board.js";
import { cardElement } from "./cards.js";
import { isMotionReduced } from "./motion.js";

const CARDS_IN_WHEEL = 52;
const DURATION_MS = 5200;
const STAGGER_MS = 22;
const FRAMES = 24;

/** @type {Animation[]} */
let animations = [];

export function celebrate() {
  const shown = onBoard();
  if (!shown || isMotionReduced()) return;
  const { spots, cardWidth, cardHeight } = shown.layout;
  const [midX, midY] = [(board.clientWidth - cardWidth) / 2, (board.clientHeight - cardHeight) / 2];
  const highestFirst = [...spots].sort(([, one], [, other]) => other.index - one.index);
  animations = highestFirst.slice(0, CARDS_IN_WHEEL).map(([id], order) => {
    const element = cardElement(id);
    const home = { transform: element.style.transform };
    const wheel = Array.from({ length: FRAMES + 1 }, (_, frame) => {
      const turn = order / CARDS_IN_WHEEL + frame / FRAMES / 2;
      const x = midX + Math.sin(turn * 2 * Math.PI) * midX * 0.9;
      const y = midY - Math.cos(turn * 2 * Math.PI) * midY * 0.9;
      // A card turns about its corner, so it is shifted to turn about its middle.
      const [dx, dy] = [cardWidth / 2, cardHeight / 2];
      const spin = `translate(${dx}px, ${dy}px) rotate(${turn}turn) translate(${-dx}px, ${-dy}px)`;
      return {
        transform: `translate(${x}px, ${y}px) ${spin}`,
        offset: 0.12 + (0.76 * frame) / FRAMES,
      };
    });
    const timing = { duration: DURATION_MS, delay: order * STAGGER_MS };
    return element.animate([{ ...home, easing: "ease-out" }, ...wheel, home], timing);
  });
}

export function stopCelebrating() {
  for (const animation of animations) animation.cancel();
  animations = [];
}
