// The parts of the page's own code that table-drawing.js draws with.
export { pips } from "../../js/board/faces.js";
export { layOut } from "../../js/board/layout.js";
export { icon } from "../../js/widgets/icons.js";
export { SUIT_PATHS } from "../../js/widgets/suits.js";
