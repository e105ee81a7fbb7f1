/**
 * The games in the order in which the page lists them: by how often the fair player wins them. Each
 * has the median length of its wins, rounded to ten moves.
 */
export const EASY_TO_HARD = /** @type {const} */ ([
  { variant: "fortunes-favor", level: "very_easy", moves: 90 },
  { variant: "two-deck", level: "easy", moves: 270 },
  { variant: "one-deck", level: "medium", moves: 110 },
  { variant: "limited", level: "medium", moves: 280 },
  { variant: "blockade", level: "medium", moves: 170 },
  { variant: "josephine", level: "hard", moves: 240 },
  { variant: "forty-thieves", level: "very_hard", moves: 270 },
]);
