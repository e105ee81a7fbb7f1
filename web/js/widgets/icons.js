/** Line icons, each in a box of 24 by 24. */

import { svg } from "./dom.js";

const PATHS = {
  deal: "M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM12 8.5v7M8.5 12h7",
  down: "M7 10l5 5 5-5",
  restart: "M4 5.5v13M12.5 6.5L7 12l5.5 5.5zM20.5 6.5L15 12l5.5 5.5z",
  undo: "M9 5L4 10l5 5M4 10h10.5a5 5 0 0 1 0 10H11",
  redo: "M15 5l5 5-5 5M20 10H9.5a5 5 0 0 0 0 10H13",
  hint: "M9.5 17.5h5M10.5 21h3M9.5 17.5c0-3-3.5-4-3.5-8.5a6 6 0 0 1 12 0c0 4.5-3.5 5.5-3.5 8.5",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5",
  more: "M4 6.5h16M4 12h16M4 17.5h16",
  close: "M6 6l12 12M18 6L6 18",
  fan: "M10 4h9v14h-9zM7 6.5L3.5 7.5 7 21l6-1.5",
  left: "M14.5 6l-6 6 6 6",
  right: "M9.5 6l6 6-6 6",
  play: "M8 5l11 7-11 7z",
  pause: "M8.5 5v14M15.5 5v14",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  calendar: "M4 6h16v14H4zM4 10.5h16M8.5 3.5v4M15.5 3.5v4",
  puzzle: "M4 8h4.5a2.5 2.5 0 1 1 4 0H17v4.5a2.5 2.5 0 1 1 0 4V21H4z",
  chart: "M5 20v-7M12 20V4M19 20V9",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L20 20",
  share: "M12 15V3.5M8 7l4-4 4 4M8 11H5v9.5h14V11h-3",
  help: "M8.5 8.5a3.5 3.5 0 1 1 5.5 2.9c-1.3.9-2 1.6-2 3.1M12 19v.1",
  info: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 11v5.5M12 7.5v.1",
  bin: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
  fork: "M12 21v-8L6 7V3M12 13l6-6V3",
};

/** @typedef {keyof typeof PATHS} IconName */

/**
 * Returns a decorative SVG icon.
 * @param {IconName} name
 */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: PATHS[name] }));
}
