// Takes snapshots of the page for the monkey. It runs first, and shares no code with the page.
(() => {
  const CONTROLS = "button, label, input, summary";
  const HANG_MS = 90_000;
  let [view, save] = [null, null];

  // Keeps the latest view and save that the engine has sent, in a reply or in an event.
  window.Worker = class extends Worker {
    constructor(...parts) {
      super(...parts);
      this.addEventListener("message", ({ data }) => {
        const parsed = JSON.parse(data.text ?? "{}");
        view = parsed.view ?? view;
        save = parsed.save ?? save;
      });
    }
  };

  // A button that changes its label as it is tapped, such as a speed, keeps its first name.
  const names = new WeakMap();
  function nameOf(control) {
    if (!names.has(control))
      names.set(control, control.getAttribute("aria-label") ?? control.textContent);
    return names.get(control);
  }

  function targetName(element) {
    const control = element.closest(CONTROLS);
    const named = control?.labels?.[0] ?? control;
    if (named) return nameOf(named);
    return element.closest("#board") ? "the table" : element.matches("dialog") && "the backdrop";
  }

  // Records the targets of the presses that the page's filter for stray taps lets through.
  let acted = [];
  for (const type of ["pointerdown", "click"]) {
    const note = ({ target, isTrusted }) => isTrusted && acted.push(targetName(target));
    document.addEventListener(type, note, true);
  }

  for (const type of ["pointerdown", "pointerup", "pointercancel"])
    addEventListener(type, () => Object.assign(window, { monkeyLastPointerEvent: type }), true);

  function centreOf(element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    return width > 0 && [x + width / 2, y + height / 2];
  }

  function topOf(place, cards) {
    const top = `[data-at="${place}"][data-index="${cards.length - 1}"]`;
    return document.querySelector(top) ?? document.querySelector(`[data-pile="${place}"]`);
  }

  /** The enabled controls that nothing covers. */
  function controls() {
    return [...document.querySelectorAll(CONTROLS)].flatMap((control) => {
      const point = !control.disabled && centreOf(control);
      if (!point || !control.contains(document.elementFromPoint(...point))) return [];
      const isPermanent = Boolean(control.closest(".tools") && !control.closest("#context-button"));
      return [{ point, isPermanent, name: targetName(control), kind: control.className }];
    });
  }

  /** Why a snapshot cannot be taken yet, or null. */
  function reasonToWait() {
    if (!view || document.body.matches('[data-asking], [data-state="loading"]'))
      return "the engine has not answered";
    // A card of a dropped run keeps this class until its turn to move.
    return document.querySelector(".dragged") && "a dragged card has not been released";
  }

  /** Reads everything in one task, so that the solver in Watch cannot move meanwhile. */
  window.monkeySnapshot = async () => {
    const giveUpAt = Date.now() + HANG_MS;
    while (reasonToWait()) {
      if (Date.now() > giveUpAt) throw new Error(reasonToWait());
      // Not a timer, which a test may have paused.
      await scheduler.postTask(() => {}, { delay: 2 });
    }
    const actedOn = acted.filter(Boolean);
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
      hasDialog: Boolean(document.querySelector("dialog[open]")),
      points: Object.fromEntries(places.map(([at, pile]) => [at, centreOf(topOf(at, pile))])),
      controls: controls(),
      size: [innerWidth, innerHeight],
    });
  };

  /** The cards that are outside their place, or are stacked in the wrong order. */
  window.monkeyMisplacedCards = () =>
    [...document.querySelectorAll("#cards [data-card]")]
      .filter((card) => {
        const { at, index } = card.dataset;
        const box = card.getBoundingClientRect();
        const place = document.querySelector(`[data-pile="${at}"]`).getBoundingClientRect();
        const isSpread = at === "waste" && Number(index) < view.places.waste.length - 1;
        const isInside =
          box.left > place.left - 2 &&
          box.right < place.right + 2 &&
          box.top > place.top - 2 &&
          box.bottom < place.bottom + 2;
        return !(isInside || isSpread) || card.style.zIndex !== String(Number(index) + 2);
      })
      .map((card) => card.dataset.card);
})();
