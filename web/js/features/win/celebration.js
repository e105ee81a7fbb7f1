/** The win animation: the cards leave the foundations, circle the table in a wheel, and return. */

import { isMotionReduced } from "../../board/motion.js";
import { byId } from "../../widgets/dom.js";

/** @typedef {{left: number, width: number, height: number}} Room */

const CARDS_IN_WHEEL = 40;
const DURATION_MS = 5200;
const STAGGER_MS = 30;
const FRAMES = 14;
/** The fraction of the duration spent flying out to the wheel, and again flying back. */
const TRAVEL = 0.12;
/**
 * The gap between cards on the wheel, in turns. The second term makes up for the staggered starts.
 */
const SPACING = 1 / CARDS_IN_WHEEL + STAGGER_MS / (DURATION_MS * (1 - 2 * TRAVEL)) / 2;

/**
 * Creates the functions that start and stop the win animation.
 * @param {import("../../game/page.js").Page["board"]} board
 */
export function createCelebration(board) {
  /** @type {Animation[]} */
  let animations = [];
  /** @type {number[]} */
  let departures = [];

  function celebrate() {
    const layout = board.shown()?.layout;
    if (!layout || isMotionReduced()) return;
    const [halfWidth, halfHeight] = [layout.cardWidth / 2, layout.cardHeight / 2];
    /** Measured as the first card leaves, when the panel has its size. @type {Room | undefined} */
    let room;
    const minSize = 2 * layout.cardHeight;

    /** @param {number} turn */
    function onWheel(turn) {
      room ??= roomBeside(byId("end-panel"), board.element, minSize);
      const [midX, midY] = [room.width / 2, room.height / 2];
      const x = room.left + midX + Math.sin(turn * 2 * Math.PI) * (midX - halfWidth) * 0.9;
      const y = midY - Math.cos(turn * 2 * Math.PI) * (midY - halfHeight) * 0.9;
      return `translate(${x}px, ${y}px) rotate(${turn}turn) translate(-50%, -50%)`;
    }

    const highestFirst = [...layout.spots].sort(([, one], [, other]) => other.index - one.index);
    departures = highestFirst
      .slice(0, CARDS_IN_WHEEL)
      .map(([id], order) => window.setTimeout(fly, (order + 1) * STAGGER_MS, id, order, onWheel));
  }

  function stopCelebrating() {
    for (const departure of departures) clearTimeout(departure);
    for (const animation of animations) animation.cancel();
    [animations, departures] = [[], []];
  }

  /**
   * @param {number} id
   * @param {number} order
   * @param {(turn: number) => string} onWheel
   */
  function fly(id, order, onWheel) {
    const element = board.cards.cardElement(id);
    const home = { transform: element.style.transform };
    const wheel = Array.from({ length: FRAMES + 1 }, (_, frame) => ({
      transform: onWheel(order * SPACING + frame / FRAMES / 2),
      offset: TRAVEL + ((1 - 2 * TRAVEL) * frame) / FRAMES,
    }));
    animations.push(
      element.animate([{ ...home, easing: "ease-out" }, ...wheel, home], DURATION_MS),
    );
  }

  return { celebrate, stopCelebrating };
}

/**
 * Returns the largest area of the board above or beside the panel, or else the whole board.
 * @param {Element} panel
 * @param {Element} board
 * @param {number} minSize The minimum width and height that the wheel needs.
 * @returns {Room}
 */
function roomBeside(panel, board, minSize) {
  const [taken, { left, right, top, height, width }] = [
    panel.getBoundingClientRect(),
    board.getBoundingClientRect(),
  ];
  const [largest] = [
    { left: 0, width, height: taken.top - top },
    { left: 0, width: taken.left - left, height },
    { left: taken.right - left, width: right - taken.right, height },
  ]
    .filter((room) => Math.min(room.width, room.height) >= minSize)
    .sort((one, other) => other.width * other.height - one.width * one.height);
  return largest ?? { left: 0, width, height };
}
