/**
 * Animates cards to their spots, with CSS transitions on transforms. The game state has already
 * changed, so a new view may interrupt an animation at any moment.
 */

import { rankLetter } from "../text/translate.js";
import { setAttribute } from "../widgets/dom.js";

/** @import { Move } from "../engine/protocol.js" */
/** @import { Layout, Spot } from "./layout.js" */
/** @typedef {{id: number, delay: number, spot: Spot}} Leg One movement of one card. */

/** The length of the transition in board.css, less its head start. */
const GLIDE_MS = 220;
const DEAL_STEP_MS = 14;
const STREAM_STEP_MS = 8;
const MAX_STEP_MS = 130;
/** The time between the cards of a dealt row, as a share of the time between moves. */
const ROW_STEP = 0.3;
const MAX_SEQUENCE_MS = 2400;
/** The wait for a transition is capped, since a hidden page or an unmoved card starts none. */
const MAX_START_WAIT_MS = 100;
/** A card whose transition has not ended by this time is landed anyway. */
const MAX_GLIDE_MS = GLIDE_MS + MAX_START_WAIT_MS;
const MOVING_Z_INDEX = 200;

/** Returns whether the player has asked the system for reduced motion. */
export function isMotionReduced() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * Creates the functions that snap, glide, deal and drag the card elements.
 * @param {import("./cards.js").Cards} cards
 */
export function createMotion({ cardElement, cardLayer, renderCard, clearCard }) {
  /**
   * Each card's current destination.
   * @type {Map<number, Spot>}
   */
  const destinations = new Map();
  /**
   * For each moving card, the timer that lands it if its transition never ends.
   * @type {Map<number, number>}
   */
  const landings = new Map();
  /**
   * The timers of movements that have yet to start.
   * @type {Map<Leg, number>}
   */
  const departures = new Map();
  /** The card that has set off ahead of the engine's reply. @type {HTMLElement | null} */
  let previewed = null;
  let flightCount = 0;
  let allLandedAt = 0;

  /** Milliseconds until every card has landed. */
  function timeUntilLanded() {
    return Math.max(0, allLandedAt - performance.now());
  }

  /**
   * Puts every card in its spot at once.
   * @param {Layout} layout
   */
  function snapCards(layout) {
    withoutTransitions(() => {
      for (const [id, spot] of layout.spots) snap(id, spot);
    });
  }

  /**
   * Glides the cards that have moved. The steps of a turn are shown one after another.
   * @param {Layout} layout
   * @param {Move[]} steps
   */
  function glideCards(layout, steps) {
    if (isMotionReduced()) return snapCards(layout);
    const flights = flightsOf(steps);
    /** @type {Leg[]} */
    const legs = flights.map(({ id, to, delay }, index) => {
      const final = /** @type {Spot} */ (layout.spots.get(id));
      const isLast = !flights.some((later, at) => at > index && later.id === id);
      const passing = { ...layout.bases[to], scale: 1, sliver: null, buried: false };
      const spot = isLast ? final : { ...final, ...passing };
      return { id, delay, spot };
    });
    // After a jump such as Restart, cards start one by one, to spread the cost over frames.
    let queued = 0;
    const others = [...layout.spots]
      .filter(([id]) => !legs.some((leg) => leg.id === id))
      .map(([id, spot]) => {
        const changesPlace =
          steps.length === 0 && destinations.has(id) && destinations.get(id)?.place !== spot.place;
        return { id, spot, delay: changesPlace ? queued++ * STREAM_STEP_MS : 0 };
      });
    startLegs([...others, ...legs]);
    const leader = previewed;
    previewed = null;
    if (leader && steps.length > 0) requestAnimationFrame(() => keepInStepWith(leader));
  }

  /**
   * Makes the animations that are about to start end together with the leader's. The browser renders
   * several extra frames whenever an animation ends, so one ending costs less than two.
   * @param {HTMLElement} leader
   */
  function keepInStepWith(leader) {
    const startTime = leader.getAnimations()[0]?.startTime;
    if (!startTime) return;
    for (const animation of cardLayer.getAnimations({ subtree: true }))
      if (animation.pending) animation.startTime = startTime;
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
      isDeep: true,
    };
    withoutTransitions(() => {
      for (const [id, spot] of layout.spots) {
        snap(id, spot.place === "stock" ? spot : { ...spot, ...inStock });
      }
    });
    startLegs(dealt.map(([id, spot], order) => ({ id, spot, delay: order * DEAL_STEP_MS })));
  }

  /**
   * Holds a dragged card at a point, and cancels its animations. Its next glide releases it.
   * @param {number} id
   * @param {number} x
   * @param {number} y
   * @param {number} height Its position among the dragged cards, from the bottom.
   */
  function dragCard(id, x, y, height) {
    const element = cardElement(id);
    clearTimeout(landings.get(id));
    for (const leg of departures.keys()) if (leg.id === id) cancelDeparture(leg);
    destinations.delete(id);
    renderCard(id);
    element.classList.add("dragged");
    element.style.zIndex = String(MOVING_Z_INDEX + flightCount + 1 + height);
    element.style.transform = `translate(${x}px, ${y}px)`;
  }

  /**
   * Glides one card and leaves the others alone. The promise resolves once it is moving.
   * @param {number} id
   * @param {Layout} layout
   */
  function glideCard(id, layout) {
    const spot = layout.spots.get(id);
    if (!spot || isMotionReduced()) return;
    glide({ id, spot, delay: 0 });
    previewed = cardElement(id);
    return new Promise((resolve) => {
      cardElement(id).addEventListener("transitionrun", resolve, { once: true });
      setTimeout(resolve, MAX_START_WAIT_MS);
    });
  }

  /** @param {Leg[]} legs */
  function startLegs(legs) {
    stopDepartures();
    showUncoveredCards(legs);
    for (const leg of legs) {
      if (leg.delay === 0) glide(leg);
      else departures.set(leg, window.setTimeout(glide, leg.delay, leg));
    }
    allLandedAt = performance.now() + Math.max(0, ...legs.map((leg) => leg.delay)) + GLIDE_MS;
  }

  /**
   * While cards move, a deep one stays hidden only if neither it nor the card on it moves.
   * @param {Leg[]} legs
   */
  function showUncoveredCards(legs) {
    const staying = new Set(
      legs.filter(staysInPlace).map(({ spot }) => `${spot.place} ${spot.index}`),
    );
    for (const { id, spot } of legs) {
      const isCovered = [0, 1].every((above) => staying.has(`${spot.place} ${spot.index + above}`));
      if (!spot.isDeep || !isCovered) cardElement(id).classList.remove("deep");
    }
  }

  /** @param {Leg} leg */
  function staysInPlace({ id, spot }) {
    const before = destinations.get(id);
    return before?.place === spot.place && before.index === spot.index;
  }

  /** @param {Leg} leg */
  function glide(leg) {
    const { id, spot } = leg;
    departures.delete(leg);
    const element = cardElement(id);
    const isStaying = staysInPlace(leg);
    applySpot(id, spot);
    if (!isDeepInStock(spot) && renderCard(id)) {
      const edgeOn = { transform: "perspective(400px) rotateY(80deg)" };
      element.firstElementChild?.animate([edgeOn, { transform: "none" }], GLIDE_MS);
    }
    if (isStaying) return;
    // Later flights pass over earlier ones, and cards that land together keep their order.
    if (landings.size === 0) flightCount = 0;
    element.style.zIndex = String(MOVING_Z_INDEX + ++flightCount + spot.index);
    clearTimeout(landings.get(id));
    landings.set(id, window.setTimeout(land, MAX_GLIDE_MS, id));
    element.ontransitionend = () => {
      // The end of one glide may be reported after the next has started.
      if (element.getAnimations().length === 0) land(id);
    };
  }

  /** @param {number} id */
  function land(id) {
    clearTimeout(landings.get(id));
    landings.delete(id);
    const spot = destinations.get(id);
    if (spot) putAtRest(id, spot);
    // Until the last card has landed, a deep one may still be the top of its stack on screen.
    if (landings.size + departures.size > 0) return;
    for (const [other, { isDeep }] of destinations)
      cardElement(other).classList.toggle("deep", isDeep);
  }

  /**
   * Gives a card that has stopped moving its height in the pile.
   * @param {number} id
   * @param {Spot} spot
   */
  function putAtRest(id, spot) {
    cardElement(id).style.zIndex = String(spot.index + 2);
    if (isDeepInStock(spot)) clearCard(id);
  }

  /**
   * Puts a card in its spot with no glide.
   * @param {number} id
   * @param {Spot} spot
   */
  function snap(id, spot) {
    applySpot(id, spot);
    cardElement(id).classList.toggle("deep", spot.isDeep);
    if (!isDeepInStock(spot)) renderCard(id);
    putAtRest(id, spot);
  }

  /**
   * Writes the styles that place a card in a spot.
   * @param {number} id
   * @param {Spot} spot
   */
  function applySpot(id, spot) {
    const { style, classList } = cardElement(id);
    const before = destinations.get(id);
    destinations.set(id, spot);
    if (before?.x !== spot.x || before.y !== spot.y || before.scale !== spot.scale) {
      style.transform = `translate(${roundToDevicePixel(spot.x)}px, ${roundToDevicePixel(spot.y)}px) scale(${spot.scale})`;
    }
    if (before?.indexScale !== spot.indexScale)
      style.setProperty("--index-scale", spot.indexScale === 1 ? null : String(spot.indexScale));
    if (!before || before.foldedFrom !== spot.foldedFrom) {
      const [rank] = spot.foldedFrom ?? "";
      style.setProperty("--folded-from", rank ? `"${rankLetter(rank)}–"` : null);
    }
    const { sliver } = spot;
    if (
      !before ||
      before.sliver?.width !== sliver?.width ||
      before.sliver?.height !== sliver?.height ||
      before.sliver?.tuck !== sliver?.tuck
    ) {
      classList.toggle("sliver", Boolean(sliver));
      setAttribute(cardElement(id), "data-tuck", sliver?.tuck ?? null);
      style.setProperty("--sliver", sliver && `${sliver.width}px`);
      style.setProperty("--sliver-height", sliver && `${sliver.height}px`);
    }
    classList.toggle("buried", spot.buried);
    classList.toggle("dragged", false);
  }

  /** @param {() => void} place */
  function withoutTransitions(place) {
    stopDepartures();
    for (const landing of landings.values()) clearTimeout(landing);
    landings.clear();
    destinations.clear();
    cardLayer.classList.add("no-transitions");
    place();
    // Reading a style forces the browser to apply the new positions before transitions are back on.
    getComputedStyle(cardLayer.lastElementChild ?? cardLayer).transform;
    cardLayer.classList.remove("no-transitions");
    allLandedAt = 0;
  }

  function stopDepartures() {
    for (const leg of departures.keys()) cancelDeparture(leg);
  }

  /** @param {Leg} leg */
  function cancelDeparture(leg) {
    clearTimeout(departures.get(leg));
    departures.delete(leg);
  }

  return { timeUntilLanded, snapCards, glideCards, dealCards, dragCard, glideCard };
}

/**
 * A card deep in the stock is given neither face nor back.
 * @param {Spot} spot
 */
function isDeepInStock({ place, isDeep }) {
  return place === "stock" && isDeep;
}

/**
 * Returns each card's movements in a turn, in order, with the delay before each starts. A card that
 * fills a pile leaves only after the move that brings it, and so is not seen before.
 * @param {Move[]} steps
 */
function flightsOf(steps) {
  let time = 0;
  const flights = steps.flatMap(({ id, to, card, above = [], fills = [] }) => {
    const isRow = !card && fills.length > 0;
    const moved = isRow ? [] : [id, ...above].map((one) => ({ id: one, to, time }));
    if (!isRow) time += 1;
    const filled = fills.map((fill, index) => ({ ...fill, time: time + index * ROW_STEP }));
    if (fills.length > 0) time += 1 + (fills.length - 1) * ROW_STEP;
    return [...moved, ...filled];
  });
  const interval = Math.min(MAX_STEP_MS, MAX_SEQUENCE_MS / time);
  return flights.map((flight) => ({ ...flight, delay: flight.time * interval }));
}

/**
 * Rounds a length to whole device pixels, since a card between two would be blurred.
 * @param {number} length
 */
function roundToDevicePixel(length) {
  return Math.round(length * devicePixelRatio) / devicePixelRatio;
}
