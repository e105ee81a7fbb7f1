/** The help pages. A picture is a row of piles, each a list of cards from the bottom up. */

import { count, percent } from "./format.js";

/** @typedef {{piles: string[][], caption: string}} Picture */
/** @typedef {{title: string, paragraphs: string[], pictures?: Picture[]}} Topic */

/** @type {Topic[]} */
const topics = [
  {
    title: "The goal",
    paragraphs: ["Build every foundation up in its suit, from the Ace to the King."],
    pictures: [
      {
        piles: [["AH"], ["2H"], ["3H"], ["KH"]],
        caption: "A foundation climbs from the Ace to the King.",
      },
    ],
  },
  {
    title: "Set-up",
    paragraphs: [
      "The Aces start on the foundations. Thirteen piles of three cards are dealt face up. The other cards are the stock, face down, with an empty waste beside it.",
    ],
    pictures: [
      {
        piles: [
          ["6H", "9S", "KC"],
          ["5D", "QS", "7C"],
          ["9D", "8H", "2S"],
        ],
        caption: "Three of the thirteen piles. The card that shows in full is the top one.",
      },
    ],
  },
  {
    title: "The rules",
    paragraphs: [
      "Move one card at a time: the top of a pile, or the top of the waste. It may go to a foundation of its suit that is one rank lower, onto a card of its suit that is one rank higher, or into an empty pile.",
      "Turn the stock one card at a time onto the waste. You go through the stock once only, and nothing leaves a foundation.",
      "You are stuck when no top card, and no card still in the stock, has a place to go.",
    ],
    pictures: [
      { piles: [["9H", "8H", "7H"]], caption: "Yes: one lower, in the same suit." },
      {
        piles: [
          ["9H", "8D"],
          ["9H", "7H"],
        ],
        caption: "No: another suit, or a gap in rank.",
      },
    ],
  },
  {
    title: "Two decks or one",
    paragraphs: [
      "With two decks there are eight foundations and 57 cards in the stock, and every card has a twin. With one deck there are four foundations and a stock of 9. The rules are the same. Choose in the menu beside New deal.",
    ],
  },
  {
    title: "Controls",
    paragraphs: [
      "Tap a card to play it: to a foundation if it can go, else to the first pile that takes it, else to the first empty pile. Drag it to choose the place yourself. Tap the stock to turn it.",
      "Press and hold a card, or rest the pointer on it, to mark its twin and its neighbours in suit. The button beside the waste spreads out every card in it.",
      "With a screen reader on a phone, turn on “Tap a card, then its place” in Settings.",
    ],
  },
  {
    title: "Strategy",
    paragraphs: [
      "Dig for the Twos and Threes first, since nothing in their suit goes home without them. That is the best use of an empty pile.",
      "Look over the table before each turn of the stock, because a turn buries the waste card. While a suit waits for its low cards, gather its high ones into runs.",
      "With two decks, think before sending a card home: a lower card may need it to build on.",
    ],
    pictures: [
      {
        piles: [["2C", "JD", "5S"], ["6S"], ["QD"]],
        caption: "Two moves uncover the 2♣, and neither takes an empty pile.",
      },
    ],
  },
  {
    title: "The coach",
    paragraphs: [
      "A Winning hint comes from a solver that sees the order of the stock. A Fair hint knows only what you know, so it can be unlucky.",
      "When a game is lost, the coach can take you back to the last move from which it could be won. Review shows the same for any game. Hints, the live verdict, reviewing an unfinished game and watching the solver all count as help in your records.",
    ],
  },
  {
    title: "Lucas and Forty Thieves",
    paragraphs: [
      "Forty Thieves has the same moves, but deals ten piles of four and shuffles the Aces in. Lucas has more piles, shallower ones, and the Aces already home, so a lost game is nearly always worth a Restart.",
    ],
  },
];

export const help = {
  title: "How to play",
  topics,
  oddsTitle: "How many deals can be won?",
  /** @type {(variant: string, survey: import("../types.js").Survey) => string} */
  odds: (variant, { deals, winnable, low, high }) =>
    `${variant}: ${percent(winnable / deals, 2)} of the first ${count(deals)} deals are proved winnable (95% interval ${percent(low, 2)} to ${percent(high, 2)}).`,
  grading:
    "Difficulty comes from simulation: it says how computer players of rising skill, who cannot see the stock, fared on the deal.",
  keysTitle: "Keys",
  keys: [
    ["Arrows", "Go from place to place"],
    ["Home, End", "First or last pile"],
    ["Enter", "Play the top card, or turn the stock"],
    ["Space", "Pick a card up, or put it down here"],
    ["Up, Down", "With a card picked up and runs on: take more of the run, or less"],
    ["Escape", "Put the card back"],
    ["F", "Send the card to a foundation"],
    ["D", "Turn the stock"],
    ["U or Z", "Undo"],
    ["R or Y", "Redo"],
    ["H", "Hint"],
    ["L", "Read the legal moves"],
    ["T", "Find the card’s twin and neighbours"],
    ["W", "Look through the waste"],
    ["N", "New deal"],
    ["?", "This list"],
  ],
  credits:
    "Court figures by Adrian Kennard (CC0). Ranks in Barlow Condensed by Jeremy Tribby (OFL). Python runs in Pyodide (MPL-2.0).",
  notices: "Licences and notices",
};
