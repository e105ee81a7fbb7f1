/** A graph of how good each position of a game was, coloured by verdict, with a pin per mistake. */

import { html } from "../../widgets/dom.js";

/** @import { Review } from "../../engine/protocol.js" */

/** This share of the height is always filled, so that a bad position still shows its colour. */
const MIN_FILL = 0.14;
/** The graph is scaled to its peak, so that a hard game is not flat, but to no less than this. */
const MIN_PEAK = 0.35;

export function createGraph() {
  const area = html("span", { class: "standing-area" });
  const pins = html("span", { class: "standing-pins" });
  const element = html("span", { class: "standing", "aria-hidden": "true" }, area, pins);

  /** @param {Review} review */
  function draw({ findings, report }) {
    /** @type {(moves: number) => string} */
    const xOf = (moves) => `${moves <= 0 ? 0 : Math.min(100, (100 * moves) / findings.length)}%`;
    const peak = Math.max(MIN_PEAK, ...report.graph.map(([, standing]) => standing));
    const points = report.graph.map(
      ([moves, standing]) => `${xOf(moves)} ${100 * (1 - MIN_FILL) * (1 - standing / peak)}%`,
    );
    if (points.length > 1) area.style.clipPath = `polygon(0 100%, ${points.join()}, 100% 100%)`;
    area.style.setProperty("--winnable", xOf(findings.lastWinnable + 0.5));
    area.style.setProperty("--lost", xOf(findings.firstLost - 0.5));

    /** @type {(kind: string, moves: number, label?: string) => HTMLElement} */
    function pin(kind, moves, label) {
      const marker = html("span", { class: kind }, label);
      marker.style.left = xOf(moves);
      return marker;
    }
    pins.replaceChildren(
      ...(findings.played ? [pin("turn-pin", findings.lastWinnable + 0.5)] : []),
      ...(report.mistakes ?? [])
        .map(({ at }, index) => pin("mistake-pin", at, String(index + 1)))
        .reverse(),
    );
  }

  return { element, draw };
}
