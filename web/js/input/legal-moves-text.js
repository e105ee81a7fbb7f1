/** Describes legal moves for screen readers, naming cards and not pile numbers. */

import { isFoundation } from "../board/place-names.js";
import { runMoveText } from "../text/engine-text.js";
import { phrase, sentences, t } from "../text/translate.js";

/** @import { View } from "../engine/protocol.js" */

/**
 * Describes where one card can go.
 * @param {View} view
 * @param {string[]} places A card's legal places.
 */
export function describeTargets(view, places) {
  const { home, onto, empty } = targetsOf(view, places);
  if (places.length === 0) return t("input.cannotGo");
  return sentences(
    home && t("input.canGoHome"),
    onto && phrase("input.canGoOnto", { onto }),
    empty > 0 && t("input.canGoEmpty", { empty }),
  );
}

/**
 * Describes every legal move. Empty piles are mentioned once, and not for each card.
 * @param {View} view
 */
export function describeLegalMoves(view) {
  const plays = Object.entries(view.plays).flatMap(([from, ofPlace]) =>
    ofPlace.map(({ to }, depth) => ({
      isRun: depth > 0 && view.runsMove,
      card: view.places[from]?.at(-1 - depth)?.[1] ?? "",
      ...targetsOf(view, to),
    })),
  );
  const empty = Math.max(0, ...plays.map((play) => play.empty));
  const moves = plays
    .filter(({ home, onto }) => home || onto)
    .map(({ card, home, onto, isRun }) => {
      const to = home && onto ? "both" : home ? "home" : "pile";
      return isRun && !home
        ? runMoveText(card, onto)
        : phrase("input.legalMove", { card, onto, to });
    });
  if (empty > 0)
    moves.push(phrase(view.runsMove ? "input.legalRunEmpty" : "input.legalEmpty", { empty }));
  if (view.places.stock?.length && view.commands.includes("draw"))
    moves.push(phrase(view.places.waste ? "input.legalDraw" : "step.row"));
  return phrase("input.legalMoves", { count: moves.length, moves: sentences(...moves) });
}

/**
 * Summarises a card's targets. The piles that take a card all have the same top card, so `onto` is
 * a single name.
 * @param {View} view
 * @param {string[]} places
 */
function targetsOf(view, places) {
  const tops = places
    .filter((place) => !isFoundation(place))
    .map((pile) => view.places[pile]?.at(-1)?.[1]);
  return {
    home: places.some(isFoundation),
    onto: tops.find(Boolean) ?? "",
    empty: tops.filter((top) => !top).length,
  };
}
