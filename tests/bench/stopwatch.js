// Runs before the page's own scripts. Logs the times of its start-up, from navigation, as JSON.
(() => {
  const times = {};

  function tapStock() {
    const stock = document.querySelector('[data-pile="stock"]');
    const { x, y, width, height } = stock.getBoundingClientRect();
    const at = { bubbles: true, clientX: x + width / 2, clientY: y + height / 2 };
    for (const type of ["pointerdown", "pointerup"])
      stock.dispatchEvent(new PointerEvent(type, at));
  }

  function finish() {
    times.engine = performance.now();
    observer.disconnect();
    console.log(`times ${JSON.stringify(times)}`);
  }

  const wasteSize = () => document.querySelectorAll('[data-at="waste"]').length;
  let wasteAtFirst;

  const observer = new MutationObserver(() => {
    if (document.body?.dataset.booted) return finish();
    if (wasteAtFirst !== undefined) return wasteSize() > wasteAtFirst && finish();
    if (!document.querySelector("[data-card]")) return;
    wasteAtFirst = wasteSize();
    // A task queued from a frame runs once that frame has been painted.
    requestAnimationFrame(() =>
      setTimeout(() => {
        times.board = performance.now();
        tapStock();
      }),
    );
  });
  observer.observe(document, {
    subtree: true,
    attributeFilter: ["data-at", "data-booted"],
    childList: true,
  });
})();
