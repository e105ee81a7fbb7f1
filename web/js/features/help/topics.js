/** The content of Help and the rules page, as message keys. */

/**
 * @typedef {Exclude<import("../../text/translate.js").Key, keyof import("../../text/translate.js").Placeholders>} PlainKey
 * @typedef {keyof typeof import("../../board/game-picture.js").OPENINGS} Variant
 * @typedef {object} Picture
 * @property {string[][]} piles Each a list of cards from the bottom up.
 * @property {import("../../text/translate.js").Key} caption
 * @property {string} [card] The card that the caption names.
 * @typedef {object} Topic
 * @property {PlainKey} title
 * @property {PlainKey[]} paragraphs
 * @property {Picture[]} [pictures]
 * @property {Variant[]} [games] The games whose Help has it, if not all. The rules page has every topic.
 * @property {boolean} [showsOpenings] Whether each of its games is pictured as it is dealt.
 * @property {boolean} [hasFigures] The catalogue's figures follow its first paragraph.
 */

/** @type {Variant[]} */
const LUCAS = ["two-deck", "one-deck"];

/** @type {PlainKey[]} */
const LUCAS_RULES = ["rule.goal", "rule.move.card", "rule.empty.card", "rule.stock.turn"];

/**
 * The rules that Help opens on. Each list must fit a small phone's screen.
 * @type {Record<Variant, PlainKey[]>}
 */
export const SHORT_RULES = {
  "two-deck": LUCAS_RULES,
  "one-deck": LUCAS_RULES,
  limited: LUCAS_RULES,
  "forty-thieves": LUCAS_RULES,
  "fortunes-favor": ["rule.goal", "rule.move.card", "rule.empty.fromWaste", "rule.stock.turn"],
  blockade: ["rule.goal", "rule.move.run", "rule.empty.fromStock", "rule.stock.row"],
  josephine: ["rule.goal", "rule.move.run", "rule.empty.run", "rule.stock.turn"],
};

/** @type {Picture[]} */
export const BUILDING_PICTURES = [
  { piles: [["8H", "7H"]], caption: "help.rules.yes" },
  {
    piles: [
      ["8H", "7D"],
      ["8H", "6H"],
    ],
    caption: "help.rules.no",
  },
];

/** The rules of each game in full. @type {readonly Topic[]} */
export const GAME_TOPICS = [
  {
    title: "help.goal",
    paragraphs: ["help.goal.build"],
    pictures: [{ piles: [["AH"], ["2H"], ["3H"], ["KH"]], caption: "help.goal.picture" }],
  },
  {
    title: "help.setUp",
    paragraphs: ["help.setUp.deal"],
    games: LUCAS,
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
    games: LUCAS,
    pictures: BUILDING_PICTURES,
  },
  { title: "help.decks", paragraphs: ["help.decks.compared"], games: LUCAS },
  {
    title: "help.harder",
    paragraphs: ["help.harder.aces", "help.harder.limited", "help.harder.fortyThieves"],
    games: ["limited", "forty-thieves"],
    showsOpenings: true,
  },
  {
    title: "setting.variant.fortunes-favor",
    paragraphs: ["help.fortunesFavor", "help.loneCard"],
    games: ["fortunes-favor"],
    showsOpenings: true,
  },
  {
    title: "setting.variant.blockade",
    paragraphs: ["help.blockade", "help.runs", "help.loneCard"],
    games: ["blockade"],
    showsOpenings: true,
  },
  {
    title: "setting.variant.josephine",
    paragraphs: ["help.josephine", "help.runs"],
    games: ["josephine"],
    showsOpenings: true,
  },
];

/** What holds for every game, so none of it names the waste. @type {readonly Topic[]} */
export const TOPICS = [
  {
    title: "help.controls",
    paragraphs: [
      "help.controls.tap",
      "help.controls.hold",
      "help.controls.chores",
      "help.controls.mouse",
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
];

/** @type {readonly Topic[]} */
export const QUESTIONS = [
  {
    title: "help.odds",
    paragraphs: ["help.odds.answer", "help.odds.harder", "help.odds.grading"],
    hasFigures: true,
  },
  {
    title: "help.thieves",
    paragraphs: ["help.thieves.answer"],
    games: [...LUCAS, "forty-thieves"],
  },
  { title: "help.otherLucas", paragraphs: ["help.otherLucas.answer"], games: LUCAS },
  { title: "help.firstMove", paragraphs: ["help.firstMove.answer"], games: LUCAS },
  { title: "help.daily", paragraphs: ["help.daily.answer", "help.odds.daily"] },
  { title: "help.free", paragraphs: ["help.free.answer"] },
];
