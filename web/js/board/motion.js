/**
 * Moves cards to their spots. The game is already there: this only catches up, with CSS
 * transitions on transforms, and a new view may interrupt it at any moment.
 */

/** @import { Move } from "../engine/protocol.js" */
/** @import { Layout, Spot } from "./layout.js" */
/** @typedef {{id: number, delay: number, spot: Spot}} Leg */

/** The length of the transition in board.css. */
const GLIDE_MS = 220;
const DEAL_STEP_MS = 14;
const STREAM_STEP_MS = 8;
const LONGEST_STEP_MS = 130;
const LONGEST_SEQUENCE_MS = 2400;
/** A hidden page, or a card that is already in its spot, starts no transition. */
const LONGEST_START_MS = 100;
const IN_FLIGHT = 200;

export function isMotionReduced() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** @param {import("./cards.js").Cards} cards */
export function createMotion({ cardElement, cardLayer, dressCard, undressCard }) {
  /** Where each card has been sent. @type {Map<number, Spot>} */
  const sentTo = new Map();
  /** @type {Map<number, number>} */
  const landings = new Map();
  /** @type {{id: number, timer: number}[]} */
  let departures = [];
  let flights = 0;
  let restingAt = 0;

  /** Milliseconds until every card has landed. */
  function timeUntilRest() {
    return Math.max(0, restingAt - performance.now());
  }

  /**
   * Puts every card in its spot at once.
   * @param {Layout} layout
   */
  function snapCards(layout) {
    withoutTransitions(() => {
      for (const [id, spot] of layout.spots) rest(id, spot);
    });
  }

  /**
   * Glides the cards that have moved. The steps of a turn are shown one after another.
   * @param {Layout} layout
   * @param {Move[]} steps
   */
  function glideCards(layout, steps) {
    if (isMotionReduced()) return snapCards(layout);
    const interval = Math.min(LONGEST_STEP_MS, LONGEST_SEQUENCE_MS / steps.length);
    /** @type {Leg[]} */
    const legs = steps.map(({ id, to }, index) => {
      const final = /** @type {Spot} */ (layout.spots.get(id));
      const isLast = !steps.some((later, at) => at > index && later.id === id);
      const passing = { ...layout.bases[to], scale: 1, sliver: null, buried: false };
      const spot = isLast ? final : { ...final, ...passing };
      return { id, delay: index * interval, spot };
    });
    // After a jump such as Restart, cards set off in a stream, which no one frame has to pay for.
    let queued = 0;
    const others = [...layout.spots]
      .filter(([id]) => !steps.some((step) => step.id === id))
      .map(([id, spot]) => {
        const isLeaving =
          steps.length === 0 && sentTo.has(id) && sentTo.get(id)?.place !== spot.place;
        return { id, spot, delay: isLeaving ? queued++ * STREAM_STEP_MS : 0 };
      });
    run([...others, ...legs]);
  }

  /**
   * Deals the foundations and then the tableau from the stock, row by row.
   * @param {Layout} layout
   */
  function dealCards(layout) {
    if (isMotionReduced()) return snapCards(layout);
    const dealt = [...layout.spots].filter(([, spot]) => spot.place !== "stock");
    /** @type {(spot: Spot) => number} */
    const row = (spot) => (spot.inPile ? spot.index + 1 : 0);
    dealt.sort(([, one], [, other]) => row(one) - row(other));
    const inStock = {
      ...layout.bases.stock,
      place: "stock",
      index: 0,
      scale: 1,
      sliver: null,
      unseen: true,
    };
    withoutTransitions(() => {
      for (const [id, spot] of layout.spots) {
        rest(id, spot.place === "stock" ? spot : { ...spot, ...inStock });
      }
    });
    run(dealt.map(([id, spot], order) => ({ id, spot, delay: (order + 1) * DEAL_STEP_MS })));
  }

  /**
   * Takes a card out of this module's hands until its next glide.
   * @param {number} id
   * @param {number} x
   * @param {number} y
   * @param {number} height Its order among the cards being carried.
   */
  function carryCard(id, x, y, height) {
    const element = cardElement(id);
    clearTimeout(landings.get(id));
    for (const departure of departures) if (departure.id === id) clearTimeout(departure.timer);
    sentTo.delete(id);
    dressCard(id);
    element.classList.add("carried");
    element.style.zIndex = String(IN_FLIGHT + flights + 1 + height);
    element.style.transform = `translate(${x}px, ${y}px)`;
  }

  /**
   * Glides one card, and leaves the others as they are. The promise is kept once it is moving.
   * @param {number} id
   * @param {Layout} layout
   */
  function glideCard(id, layout) {
    const spot = layout.spots.get(id);
    if (!spot || isMotionReduced()) return;
    glide({ id, spot, delay: 0 });
    return new Promise((resolve) => {
      cardElement(id).addEventListener("transitionrun", resolve, { once: true });
      setTimeout(resolve, LONGEST_START_MS);
    });
  }

  /** @param {Leg[]} legs */
  function run(legs) {
    stopDepartures();
    for (const leg of legs) {
      if (leg.delay === 0) glide(leg);
      else departures.push({ id: leg.id, timer: window.setTimeout(glide, leg.delay, leg) });
    }
    restingAt = performance.now() + Math.max(0, ...legs.map((leg) => leg.delay)) + GLIDE_MS;
  }

  /** @param {Leg} leg */
  function glide({ id, spot }) {
    const element = cardElement(id);
    const before = sentTo.get(id);
    const staysInPlace = before?.place === spot.place && before.index === spot.index;
    send(id, spot);
    if (!spot.unseen && dressCard(id)) {
      const edgeOn = { transform: "perspective(400px) rotateY(80deg)" };
      element.firstElementChild?.animate([edgeOn, { transform: "none" }], GLIDE_MS);
    }
    if (staysInPlace) return;
    // Later flights pass over earlier ones, and cards that land together keep their order.
    if (landings.size === 0) flights = 0;
    element.style.zIndex = String(IN_FLIGHT + ++flights + spot.index);
    clearTimeout(landings.get(id));
    landings.set(id, window.setTimeout(land, GLIDE_MS, id));
  }

  /** @param {number} id */
  function land(id) {
    clearTimeout(landings.get(id));
    landings.delete(id);
    const spot = sentTo.get(id);
    if (spot) cardElement(id).style.zIndex = String(spot.index + 2);
    if (spot?.unseen) undressCard(id);
  }

  /**
   * @param {number} id
   * @param {Spot} spot
   */
  function rest(id, spot) {
    send(id, spot);
    if (!spot.unseen) dressCard(id);
    land(id);
  }

  /**
   * @param {number} id
   * @param {Spot} spot
   */
  function send(id, spot) {
    const { style, classList } = cardElement(id);
    const before = sentTo.get(id);
    sentTo.set(id, spot);
    if (before?.x !== spot.x || before.y !== spot.y || before.scale !== spot.scale) {
      style.transform = `translate(${sharp(spot.x)}px, ${sharp(spot.y)}px) scale(${spot.scale})`;
    }
    if (before?.indexScale !== spot.indexScale) style.setProperty("--fit", String(spot.indexScale));
    const { sliver } = spot;
    if (
      !before ||
      before.sliver?.width !== sliver?.width ||
      before.sliver?.height !== sliver?.height
    ) {
      classList.toggle("sliver", Boolean(sliver));
      style.setProperty("--sliver", sliver && `${sliver.width}px`);
      style.height = sliver ? `${sliver.height}px` : "";
    }
    classList.toggle("buried", spot.buried);
    classList.toggle("carried", false);
  }

  /** @param {() => void} place */
  function withoutTransitions(place) {
    stopDepartures();
    for (const landing of landings.values()) clearTimeout(landing);
    landings.clear();
    sentTo.clear();
    cardLayer.classList.add("still");
    place();
    // Reading a style makes the browser take up the new positions before transitions return.
    getComputedStyle(cardLayer.lastElementChild ?? cardLayer).transform;
    cardLayer.classList.remove("still");
    restingAt = 0;
  }

  function stopDepartures() {
    for (const { timer } of departures) clearTimeout(timer);
    departures = [];
  }

  return { timeUntilRest, snapCards, glideCards, dealCards, carryCard, glideCard };
}

/**
 * A card between two device pixels would be blurred.
 * @param {number} length
 */
function sharp(length) {
  return Math.round(length * devicePixelRatio) / devicePixelRatio;
}
