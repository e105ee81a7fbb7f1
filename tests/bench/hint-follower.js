// Plays by hints from inside the page, which is many times quicker than driving it from outside.
(() => {
  const find = (selector) => document.querySelector(selector);
  const moves = () => find("#moves").textContent;

  function until(condition) {
    return new Promise((resolve) => {
      const check = () => condition() && resolve(observer.disconnect());
      const observer = new MutationObserver(check);
      observer.observe(document, {
        subtree: true,
        attributes: true,
        childList: true,
        characterData: true,
      });
      check();
    });
  }

  /** Near the top edge of the hinted run's first card, or of the place's last. */
  function point(type, place) {
    const cards = [...document.querySelectorAll(`[data-at="${place}"]`)];
    cards.sort((one, other) => one.dataset.index - other.dataset.index);
    const card = cards.find((one) => one.hasAttribute("data-hinted")) ?? cards.at(-1);
    const box = (card ?? find(`[data-pile="${place}"]`)).getBoundingClientRect();
    const at = { clientX: box.x + box.width / 2, clientY: box.y + 2 };
    return new PointerEvent(type, { bubbles: true, ...at });
  }

  async function move(from, to) {
    const before = moves();
    // A draw is made by key, since Blockade takes quick taps on the stock for a double click.
    const events = to
      ? [point("pointerdown", from), point("pointermove", to), point("pointerup", to)]
      : [new KeyboardEvent("keydown", { key: "d", bubbles: true })];
    for (const event of events) find("#board").dispatchEvent(event);
    await until(() => moves() !== before && !document.body.hasAttribute("data-asking"));
  }

  function askForHint() {
    find('[aria-label="Hint"]').click();
    const isFinal = () => !find("#message").textContent.includes("Still looking");
    return until(() => find('[data-hint="from"], [data-notice="coach"]') && isFinal());
  }

  window.playGame = async (carelessDraws) => {
    for (let count = 0; count < carelessDraws; count++) await move("stock");
    await askForHint();
    find('[aria-label="Restart"]').click();
    await until(() => Number.parseInt(moves(), 10) === 0);
    while (document.body.dataset.state === "playing") {
      await askForHint();
      await move(...["from", "to"].map((end) => find(`[data-hint="${end}"]`)?.dataset.pile));
    }
  };
})();
