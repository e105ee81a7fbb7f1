/** How a game stood, move by move, in the colours of its verdicts and with its mistakes marked. */

import { html } from "../../widgets/dom.js";

/** @import { Review } from "../../engine/protocol.js" */

/** So much of the height is always filled, to show the colours of a game that stood badly. */
const FLOOR = 0.14;
/** The graph is scaled to its peak, or to this, so that a hard game is not drawn flat. */
const LOWEST_PEAK = 0.35;

export function createGraph() {
  const area = html("span", { class: "standing-area" });
  const pins = html("span", { class: "standing-pins" });
  const element = html("span", { class: "standing", "aria-hidden": "true" }, area, pins);

  /** @param {Review} review */
  function draw({ findings, report }) {
    /** @type {(moves: number) => string} */
    const along = (moves) =>
      `${moves <= 0 ? 0 : moves >= findings.length ? 100 : (100 * moves) / findings.length}%`;
    const peak = Math.max(LOWEST_PEAK, ...report.graph.map(([, standing]) => standing));
    const heights = report.graph.map(
      ([moves, standing]) => `${along(moves)} ${100 * (1 - FLOOR) * (1 - standing / peak)}%`,
    );
    if (heights.length > 1) area.style.clipPath = `polygon(0 100%, ${heights.join()}, 100% 100%)`;
    area.style.setProperty("--winnable", along(findings.lastWinnable + 0.5));
    area.style.setProperty("--lost", along(findings.firstLost - 0.5));

    /** @type {(kind: string, moves: number, label?: string) => HTMLElement} */
    function pin(kind, moves, label) {
      const made = html("span", { class: kind }, label);
      made.style.left = along(moves);
      return made;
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
