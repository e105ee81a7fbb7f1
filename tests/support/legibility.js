// Measures every line of text on show, and lists what a player could not read.
// With a dialog open, only the dialog is measured.
export function findIllegibleText(minCaptionPx) {
  const MIN_FONT_PX = 10;
  const TOLERANCE_PX = 1;
  const UNSPACED = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]/u;
  const words = new Intl.Segmenter(document.documentElement.lang, { granularity: "word" });
  const root = document.querySelector("dialog[open]") ?? document.body;
  const faults = new Set();
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };

  const boxOf = (element) => element.getBoundingClientRect();
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest(".visually-hidden");
  const shown = (selector) => [...root.querySelectorAll(selector)].filter(isShown);
  const intersection = (one, other) => ({
    left: Math.max(one.left, other.left),
    top: Math.max(one.top, other.top),
    right: Math.min(one.right, other.right),
    bottom: Math.min(one.bottom, other.bottom),
  });
  const hasArea = (box) =>
    box.right - box.left > TOLERANCE_PX && box.bottom - box.top > TOLERANCE_PX;
  const overlaps = (one, other) => hasArea(intersection(one, other));
  const fitsAcross = (box, bounds) =>
    box.left >= bounds.left - TOLERANCE_PX && box.right <= bounds.right + TOLERANCE_PX;
  const fits = (box, bounds) =>
    fitsAcross(box, bounds) &&
    box.top >= bounds.top - TOLERANCE_PX &&
    box.bottom <= bounds.bottom + TOLERANCE_PX;
  // A message has a background there, and covers a part of the dock by design.
  const isMessageOverDock = (one, other) =>
    one.element.closest(".message-box") && other.element.closest("#dock");
  const nameOf = (element) => element.getAttribute("aria-label") ?? element.textContent;

  /** Words split across lines, except at a soft hyphen or in Chinese and Japanese prose. */
  function* brokenWords(node) {
    const isLabel = node.parentElement.matches(
      ":is(button, button *, .segments *, dt, h2):not(small)",
    );
    for (const { segment, index, isWordLike } of words.segment(node.data)) {
      if (!isWordLike || segment.includes("\u00ad") || (!isLabel && UNSPACED.test(segment)))
        continue;
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + segment.length);
      const boxes = [...range.getClientRects()].filter(hasArea);
      if (boxes.some((box) => box.top > (boxes[0].top + boxes[0].bottom) / 2)) yield segment;
    }
  }

  function* linesOfText() {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const element = node.parentElement;
      // Cards cover one another by design, and the layout's own tests measure them.
      if (!node.data.trim() || element.closest(".face, #board") || !isShown(element)) continue;
      const size = Number.parseFloat(getComputedStyle(element).fontSize);
      const minSize = element.closest(".message-box") ? minCaptionPx : MIN_FONT_PX;
      if (size < minSize) faults.add(`tiny: ${node.data}`);
      for (const word of brokenWords(node)) faults.add(`broken: ${word} in ${node.data}`);
      const range = new Range();
      range.selectNodeContents(node);
      for (const { left, right, top, bottom } of range.getClientRects()) {
        // A line's box is taller than its letters.
        const margin = (bottom - top - size * 0.9) / 2;
        const box = { left, right, top: top + margin, bottom: bottom - margin };
        if (hasArea(box)) yield { element, name: node.data, box };
      }
    }
  }

  /** Returns the part that is scrolled into view. Scrolling down is fine, but not across. */
  function checkClipping({ element, name, box }, containerSelector) {
    let seen = box;
    for (let parent = element; parent !== root.parentElement; parent = parent.parentElement) {
      const { overflowY, display } = getComputedStyle(parent);
      if (display === "contents") continue;
      const bounds = boxOf(parent);
      if (["auto", "scroll"].includes(overflowY)) {
        if (!fitsAcross(box, bounds) || bounds.height < box.bottom - box.top)
          faults.add(`cut: ${name}`);
        seen = intersection(seen, bounds);
      } else if (overflowY !== "visible" || parent.matches(containerSelector)) {
        if (hasArea(seen) && !fits(seen, bounds)) faults.add(`cut: ${name}`);
      }
    }
    if (hasArea(seen) && !fits(seen, screen)) faults.add(`off the screen: ${name}`);
    return { element, name, box: seen };
  }

  const describeControl = (element) => ({ element, name: nameOf(element), box: boxOf(element) });
  const lines = [...linesOfText()].map((line) =>
    checkClipping(line, "button, .message-box, #status, #score, .bar-gauge"),
  );
  // With large text a game's entry is taller than its dialog, and is read by scrolling.
  const controls = shown("button:not(#waste-button, .game-choice), input, a.tool").map((control) =>
    checkClipping(describeControl(control), "#app"),
  );
  const cards = shown("[data-card], [data-pile=stock], #waste-button").map(boxOf);
  lines.forEach((line, index) => {
    // The button of the game's name is transparent, and lies under the deal's name by design.
    const otherControls = controls.filter(
      ({ element }) =>
        !element.contains(line.element) &&
        !element.matches("label > input, [type=range], #game-name"),
    );
    for (const other of [...lines.slice(index + 1), ...otherControls]) {
      if (isMessageOverDock(line, other) || isMessageOverDock(other, line)) continue;
      if (overlaps(line.box, other.box)) faults.add(`overprinted: ${line.name} / ${other.name}`);
    }
    const isOnTheTable = !line.element.closest("dialog, .panel, #loading");
    if (isOnTheTable && cards.some((card) => overlaps(line.box, card)))
      faults.add(`over a card: ${line.name}`);
  });
  return [...faults];
}
