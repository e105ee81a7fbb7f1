// What the monkey sees. It runs before the page's own scripts, and shares no code with them.
(() => {
  const CONTROLS = "button, label, input, summary";
  let reply = null;

  // The engine's replies, read as they leave the worker.
  window.Worker = class extends Worker {
    constructor(...parts) {
      super(...parts);
      this.addEventListener("message", ({ data }) => {
        const parsed = data.type === "reply" && JSON.parse(data.text);
        if (parsed.view) reply = parsed;
      });
    }
  };

  function thingOf(element) {
    const control = element.closest(CONTROLS);
    const named = control?.labels?.[0] ?? control;
    if (named) return named.dataset.cycles ?? named.getAttribute("aria-label") ?? named.textContent;
    return element.closest("#board") ? "the table" : element.matches("dialog") && "the backdrop";
  }

  // Whatever gets this far reaches the page's handlers.
  let acted = [];
  for (const type of ["pointerdown", "click"]) {
    const note = ({ target, isTrusted }) => isTrusted && acted.push(thingOf(target));
    document.addEventListener(type, note, true);
  }

  for (const type of ["pointerdown", "pointerup", "pointercancel"])
    addEventListener(type, () => Object.assign(window, { monkeyLastFelt: type }), true);

  function centreOf(element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    return width > 0 && [x + width / 2, y + height / 2];
  }

  function topOf(place, cards) {
    const top = `[data-at="${place}"][data-index="${cards.length - 1}"]`;
    return document.querySelector(top) ?? document.querySelector(`[data-pile="${place}"]`);
  }

  /** Those that a finger could reach, as where they are and what holds them. */
  function controls() {
    return [...document.querySelectorAll(CONTROLS)].flatMap((control) => {
      const point = !control.disabled && centreOf(control);
      if (!point || !control.contains(document.elementFromPoint(...point))) return [];
      const isFixture = Boolean(control.closest(".tools") && !control.closest("#moment"));
      return [{ point, isFixture, name: thingOf(control), kind: control.className }];
    });
  }

  /** One look at everything, so that a watched solver cannot move between two readings. */
  window.monkeyLook = async () => {
    while (!reply || document.body.matches('[data-asking], [data-state="loading"]'))
      await new Promise((done) => setTimeout(done));
    const [{ view, save }, actedOn] = [reply, acted.filter(Boolean)];
    acted = [];
    const cards = [...document.querySelectorAll("#cards .card")];
    const places = Object.entries(view.places);
    // As text, which crosses to the test many times faster than an object.
    return JSON.stringify({
      view,
      save,
      actedOn,
      state: document.body.dataset.state,
      moves: Number(document.getElementById("moves").textContent.replace(/\D/g, "")),
      cards: cards.map(({ dataset }) => [dataset.at, Number(dataset.index), dataset.card]),
      carried: document.querySelectorAll(".carried").length,
      hasDialog: Boolean(document.querySelector("dialog")),
      points: Object.fromEntries(places.map(([at, pile]) => [at, centreOf(topOf(at, pile))])),
      controls: controls(),
      size: [innerWidth, innerHeight],
    });
  };

  /** Each card must have landed over its own place, and above the card under it. */
  window.monkeyStrays = () =>
    [...document.querySelectorAll("#cards [data-card]")]
      .filter((card) => {
        const { at, index } = card.dataset;
        const box = card.getBoundingClientRect();
        const place = document.querySelector(`[data-pile="${at}"]`).getBoundingClientRect();
        const isSpread = at === "waste" && Number(index) < reply.view.places.waste.length - 1;
        const isInside =
          box.left > place.left - 2 &&
          box.right < place.right + 2 &&
          box.top > place.top - 2 &&
          box.bottom < place.bottom + 2;
        return !(isInside || isSpread) || card.style.zIndex !== String(Number(index) + 2);
      })
      .map((card) => card.dataset.card);
})();
