/** The content of Help and the rules page, as message keys. */

/**
 * @typedef {Exclude<import("../../text/translate.js").Key, keyof import("../../text/translate.js").Placeholders>} PlainKey
 * @typedef {object} Picture
 * @property {string[][]} piles Each a list of cards from the bottom up.
 * @property {import("../../text/translate.js").Key} caption
 * @property {string} [card] The card that the caption names.
 * @typedef {object} Topic
 * @property {PlainKey} title
 * @property {PlainKey[]} paragraphs
 * @property {Picture[]} [pictures]
 * @property {(keyof typeof import("../../board/game-picture.js").OPENINGS)[]} [games] The games
 *   whose rules it gives. Each has a picture.
 * @property {boolean} [hasFigures] The catalogue's figures follow its first paragraph.
 */

/** @type {readonly Topic[]} */
export const TOPICS = [
  {
    title: "help.goal",
    paragraphs: ["help.goal.build"],
    pictures: [{ piles: [["AH"], ["2H"], ["3H"], ["KH"]], caption: "help.goal.picture" }],
  },
  {
    title: "help.setUp",
    paragraphs: ["help.setUp.deal"],
    pictures: [
      {
        piles: [
          ["6H", "9S", "KC"],
          ["5D", "QS", "7C"],
          ["9D", "8H", "2S"],
        ],
        caption: "help.setUp.picture",
      },
    ],
  },
  {
    title: "help.rules",
    paragraphs: ["help.rules.move", "help.rules.stock", "help.rules.stuck"],
    pictures: [
      { piles: [["9H", "8H", "7H"]], caption: "help.rules.yes" },
      {
        piles: [
          ["9H", "8D"],
          ["9H", "7H"],
        ],
        caption: "help.rules.no",
      },
    ],
  },
  { title: "help.decks", paragraphs: ["help.decks.compared"] },
  {
    title: "help.controls",
    paragraphs: [
      "help.controls.tap",
      "help.controls.hold",
      "help.controls.chores",
      "help.controls.screenReader",
    ],
  },
  {
    title: "help.strategy",
    paragraphs: ["help.strategy.dig", "help.strategy.look", "help.strategy.home"],
    pictures: [
      { piles: [["2C", "JD", "5S"], ["6S"], ["QD"]], caption: "help.strategy.picture", card: "2C" },
    ],
  },
  { title: "help.coach", paragraphs: ["help.coach.hints", "help.coach.back", "help.coach.report"] },
  { title: "puzzles.title", paragraphs: ["help.puzzles", "puzzles.about"] },
  {
    title: "help.harder",
    paragraphs: ["help.harder.aces", "help.harder.limited", "help.harder.fortyThieves"],
    games: ["limited", "forty-thieves"],
  },
  {
    title: "setting.variant.fortunes-favor",
    paragraphs: ["help.fortunesFavor", "help.loneCard"],
    games: ["fortunes-favor"],
  },
  {
    title: "setting.variant.blockade",
    paragraphs: ["help.blockade", "help.runs", "help.loneCard"],
    games: ["blockade"],
  },
  {
    title: "setting.variant.josephine",
    paragraphs: ["help.josephine", "help.runs"],
    games: ["josephine"],
  },
];

/** @type {readonly Topic[]} */
export const QUESTIONS = [
  {
    title: "help.odds",
    paragraphs: ["help.odds.answer", "help.odds.harder", "help.odds.grading"],
    hasFigures: true,
  },
  { title: "help.thieves", paragraphs: ["help.thieves.answer"] },
  { title: "help.otherLucas", paragraphs: ["help.otherLucas.answer"] },
  { title: "help.firstMove", paragraphs: ["help.firstMove.answer"] },
  { title: "help.daily", paragraphs: ["help.daily.answer", "help.odds.daily"] },
  { title: "help.free", paragraphs: ["help.free.answer"] },
];

/** @type {readonly [key: PlainKey, does: PlainKey][]} */
export const KEYS = [
  ["keys.arrows", "keys.arrows.does"],
  ["keys.ends", "keys.ends.does"],
  ["keys.enter", "keys.enter.does"],
  ["keys.space", "keys.space.does"],
  ["keys.run", "keys.run.does"],
  ["keys.escape", "keys.escape.does"],
  ["keys.home", "keys.home.does"],
  ["keys.safe", "keys.safe.does"],
  ["keys.finish", "keys.finish.does"],
  ["keys.draw", "keys.draw.does"],
  ["keys.undo", "keys.undo.does"],
  ["keys.redo", "keys.redo.does"],
  ["keys.hint", "keys.hint.does"],
  ["keys.legal", "keys.legal.does"],
  ["keys.related", "keys.related.does"],
  ["keys.waste", "keys.waste.does"],
  ["keys.deal", "keys.deal.does"],
  ["keys.list", "keys.list.does"],
];
