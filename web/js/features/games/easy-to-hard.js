/**
 * The games in the order of how often the fair player wins them, with the median length of its
 * wins, rounded. docs/catalogue.md has the measurements.
 */
export const EASY_TO_HARD = /** @type {const} */ ([
  { variant: "fortunes-favor", level: "very_easy", moves: 80 },
  { variant: "two-deck", level: "easy", moves: 260 },
  { variant: "blockade", level: "medium", moves: 170 },
  { variant: "limited", level: "medium", moves: 280 },
  { variant: "one-deck", level: "medium", moves: 100 },
  { variant: "josephine", level: "hard", moves: 230 },
  { variant: "forty-thieves", level: "very_hard", moves: 260 },
]);
