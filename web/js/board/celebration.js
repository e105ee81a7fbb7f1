/** The win: the cards leave the foundations, wheel round the table, and come home. */

import { board, onBoard } from "./board.js";
import { cardElement } from "./cards.js";
import { isMotionReduced } from "./motion.js";

const CARDS_IN_WHEEL = 52;
const DURATION_MS = 5200;
const STAGGER_MS = 22;
const FRAMES = 24;
/** The share of the time spent going out, and again coming back. */
const TRAVEL = 0.12;
/** Each card sets off late and so lags; its place on the wheel makes up for that. */
const SPACING = 1 / CARDS_IN_WHEEL + STAGGER_MS / (DURATION_MS * (1 - 2 * TRAVEL)) / 2;

/** @type {Animation[]} */
let animations = [];

export function celebrate() {
  const shown = onBoard();
  if (!shown || isMotionReduced()) return;
  const { spots, cardWidth, cardHeight } = shown.layout;
  const [midX, midY] = [(board.clientWidth - cardWidth) / 2, (board.clientHeight - cardHeight) / 2];
  board.classList.add("celebrating");
  const highestFirst = [...spots].sort(([, one], [, other]) => other.index - one.index);
  animations = highestFirst.slice(0, CARDS_IN_WHEEL).map(([id], order) => {
    const element = cardElement(id);
    const home = { transform: element.style.transform };
    const wheel = Array.from({ length: FRAMES + 1 }, (_, frame) => {
      const turn = order * SPACING + frame / FRAMES / 2;
      const x = midX + Math.sin(turn * 2 * Math.PI) * midX * 0.9;
      const y = midY - Math.cos(turn * 2 * Math.PI) * midY * 0.9;
      // A card turns about its corner, so it is shifted to turn about its middle.
      const [dx, dy] = [cardWidth / 2, cardHeight / 2];
      const spin = `translate(${dx}px, ${dy}px) rotate(${turn}turn) translate(${-dx}px, ${-dy}px)`;
      return {
        transform: `translate(${x}px, ${y}px) ${spin}`,
        offset: TRAVEL + ((1 - 2 * TRAVEL) * frame) / FRAMES,
      };
    });
    const timing = { duration: DURATION_MS, delay: order * STAGGER_MS };
    return element.animate([{ ...home, easing: "ease-out" }, ...wheel, home], timing);
  });
  animations.at(-1)?.addEventListener("finish", stopCelebrating);
}

export function stopCelebrating() {
  for (const animation of animations) animation.cancel();
  animations = [];
  board.classList.toggle("celebrating", false);
}
