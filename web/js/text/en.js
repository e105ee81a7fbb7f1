/** Everything the page says. This folder is all that a translation has to replace. */

import { coach, review, watch } from "./coach.js";
import { count, duration, showDate } from "./format.js";
import { help } from "./help.js";
import { refusal } from "./refusals.js";
import { settingGroups } from "./settings.js";
import { startup } from "./startup.js";
import {
  capital,
  card,
  counted,
  grades,
  move,
  origin,
  place,
  rank,
  spoken,
  spokenCard,
  variants,
} from "./words.js";

/** @typedef {import("../types.js").View} View */
/** @typedef {import("../types.js").Origin} Origin */

/** @param {string[]} targets */
const either = (targets) => targets.map(place).join(" or ");
/** @param {boolean} helped */
const aid = (helped) => (helped ? "with help" : "without help");

export const text = {
  rank,
  spoken,
  spokenCard,
  variants,
  grades,
  origin,
  refusal,
  coach,
  review,
  watch,
  help,
  close: "Close",
  dismiss: "Dismiss",

  toolbar: {
    newDeal: "New deal",
    dealMenu: "Deal options",
    restart: "Restart",
    undo: "Undo",
    redo: "Redo",
    hint: "Hint",
    settings: "Settings",
    more: "More",
  },

  status: {
    /** @param {number} moves */
    moves: (moves) => counted(moves, "move"),
    time: "Time played",
  },

  board: {
    name: "The table. Arrow keys go from place to place, and the question mark lists the keys.",
    cards: "Cards",
    /** @type {(name: string, at: string) => string} */
    cardAt: (name, at) => `${spokenCard(name)}, ${place(at)}`,
    /** @type {(name: string, cards: import("../types.js").Card[]) => string} */
    place(name, cards) {
      if (name === "stock") return `Stock: ${counted(cards.length, "card")}`;
      const [top, ...under] = cards.map(([, shown]) => (shown ? spokenCard(shown) : "")).reverse();
      if (top === undefined) return `${capital(place(name).replace("the ", ""))}: empty`;
      if (name === "waste") return `Waste: ${top} on top, ${counted(cards.length, "card")}`;
      return `Pile ${name}: ${top}${under.length > 0 ? `, on ${under.join(", ")}` : ""}`;
    },
    /** @param {string[]} tops */
    foundations: (tops) => `Foundations: ${tops.map(spokenCard).join(", ")}`,
    /** @param {number} cards */
    browse: (cards) => `Look through the waste: ${counted(cards, "card")}`,
    /** @type {(name: string, cards: number, targets: string[]) => string} */
    pickedUp: (name, cards, targets) =>
      `Picked up ${cards > 1 ? `${cards} cards from ` : ""}the ${card(name)}. ` +
      (targets.length > 0 ? `Can go to ${either(targets)}.` : "It has no place to go."),
    putBack: "Put back.",
    autoplayOff: "Autoplay is off: drag the card to its place.",
    /** @type {(moves: {card: string, from: string, to: string[]}[], canDraw: boolean) => string} */
    legalMoves(moves, canDraw) {
      const listed = moves.map(
        (one) => `${card(one.card)} from ${place(one.from)} to ${either(one.to)}.`,
      );
      if (canDraw) listed.push("Turn the stock.");
      return listed.length > 0 ? `Legal moves: ${listed.join(" ")}` : "There are no legal moves.";
    },
    /** @param {{name: string, place: string}[]} cards */
    kin: (cards) =>
      cards.map((kin) => `${card(kin.name)} in ${place(kin.place)}.`).join(" ") ||
      "Its twin and neighbours are not on show.",
  },

  moves: {
    /** @type {(steps: import("../types.js").Move[], view: View) => string} */
    made(steps, view) {
      const own = steps.filter((step) => !step.automatic);
      const [first] = own;
      const automatic = steps.length - own.length;
      const rest = automatic > 0 ? ` ${counted(automatic, "card")} went home.` : "";
      if (!first) return rest;
      const top = view.places[first.card ? first.from : "waste"]?.at(-1)?.[1];
      if (!first.card) {
        const turned = steps.find((step) => step.card && step.id === first.id)?.card ?? top;
        return `Turned the ${card(turned)}. ${view.places.stock?.length} left.${rest}`;
      }
      const what = own.length > 1 ? `Moved a run in ${own.length} moves` : move(first);
      return `${what}.${rest} ${capital(place(first.from))} ${top ? `shows the ${card(top)}` : "is empty"}.`;
    },
    /** @param {number} moves */
    undone: (moves) => `Undone, to move ${moves}.`,
    /** @param {number} moves */
    redone: (moves) => `Redone, to move ${moves}.`,
    restarted: "Back at the start. Redo still holds your moves.",
  },

  deal: {
    title: "Deal options",
    variant: "Variant",
    winnable: { label: "Winnable", detail: "Only deals that the solver has proved can be won." },
    difficulty: { label: "Difficulty", detail: "Graded by simulated players." },
    deal: "Deal",
    number: "Deal number",
    playNumber: "Play",
    daily: "Daily deal",
    /** @param {View} view */
    opened: (view) => `${origin(view)}, ${variants[view.variant].toLowerCase()}.`,
    alreadyOpen: "That is the game you are playing.",
    backToLast: "Back to last game",
  },

  links: {
    /** @param {string} cause */
    bad: (cause) => `That link could not be opened. ${cause}`,
    /** @param {Origin} game */
    replace: (game) => ({
      title: "Open this link?",
      body: `${origin(game)}, ${variants[game.variant].toLowerCase()}. Your current game would count as given up, and you can go back to it from Records.`,
      yes: "Open the link",
      no: "Keep my game",
    }),
  },

  won: {
    title: "You won!",
    /** @param {View} view */
    result: ({ moves, elapsed, helped }) =>
      `${counted(moves, "move")} in ${duration(elapsed)}, ${aid(helped)}.`,
    again: "Deal again",
  },

  more: {
    title: "More",
    daily: "Daily deal",
    records: "Records",
    review: "Review this game",
    watch: "Watch the solver finish",
    share: "Share",
    help: "How to play",
    keys: "Keys",
    singleFile: "Download the game as one file",
    offlineReady: "Ready to play offline.",
    offlineNotYet: "Not yet stored for playing offline.",
  },

  settings: { title: "Settings", groups: settingGroups },

  waste: { title: "The waste", order: "From the top card down.", empty: "The waste is empty." },

  daily: {
    title: "Daily deal",
    playToday: "Play today’s deal",
    streak: "Day streak",
    bestStreak: "Best streak",
    previousMonth: "Previous month",
    nextMonth: "Next month",
    /** @type {(date: string, outcome: "won" | "tried" | undefined) => string} */
    day: (date, outcome) => `${showDate(date, { dateStyle: "long" })}: ${outcome ?? "not played"}`,
    legend: "A filled day was won, and a ringed one tried. Past days can still be played.",
  },

  records: {
    title: "Records",
    loading: "Adding up…",
    figures: {
      played: "Played",
      won: "Won",
      unaided: "Won without help",
      rate: "Win rate",
      streak: "Streak",
      bestStreak: "Best streak",
      bestTime: "Best time",
      fewestMoves: "Fewest moves",
    },
    none: "–",
    byDifficulty: "By difficulty",
    /** @param {import("../types.js").Totals} totals */
    wonOf: ({ won, played }) => `${count(won)} of ${count(played)} won`,
    chartKey: "Bars show the share won. The darker part was won without help.",
    pastGames: "Past games",
    noGames: "A game appears here once you have made a move in it.",
    /** @param {import("../types.js").PastGame} game */
    outcome: (game) =>
      [
        { won: `Won ${aid(game.helped)}`, givenUp: "Given up", open: "Unfinished" }[game.outcome],
        counted(game.moves, "move"),
        duration(game.elapsed),
        showDate(new Date(game.at)),
      ].join(" · "),
    review: "Review",
    resume: "Continue",
    again: "Play again",
    showMore: "Show more",
    /** @param {number} items */
    keptAside: (items) =>
      `${counted(items, "item")} that could not be read: kept untouched, and included in an export.`,
    transfer: "Another device",
    export: "Export",
    import: "Import",
    /** @param {number} share */
    importing: (share) => `Checking the file… ${Math.round(share * 100)}%`,
    /** @type {(changed: number, games: number) => string} */
    imported: (changed, games) =>
      `Imported ${counted(games, "game")}: ${count(changed)} new or updated.`,
    /** @param {string} cause */
    importFailed: (cause) => `Nothing was imported. ${cause}`,
    importStopped: "The import was stopped, and nothing was changed.",
    /** @param {number} bytes */
    tooLarge: (bytes) => `The file is larger than ${bytes / 1e6} MB.`,
    unreadableFile: "The file could not be read.",
  },

  share: {
    title: "Share",
    deal: { label: "This deal", detail: "From the start, for a friend to play." },
    result: { label: "Daily result", detail: "Your time and moves, with no spoilers." },
    position: { label: "This position", detail: "The cards as they lie now." },
    game: { label: "The whole game", detail: "Opens as a replay." },
    /** @type {(view: View, win: {moves: number, elapsed: number, helped: boolean}) => string} */
    resultText: (view, { moves, elapsed, helped }) =>
      `Lucas daily, ${showDate(view.daily ?? "")} (${variants[view.variant].toLowerCase()}): won in ${duration(elapsed)} and ${counted(moves, "move")}, ${aid(helped)}.`,
    copied: "Copied to the clipboard.",
    copyByHand: "Copy the link from here.",
    link: "Link",
    fromFile:
      "This copy is a file, so others must add the part from # to the address of their own Lucas.",
  },

  notes: {
    tip: "Build down in suit, and up on the Aces. Tap a card to play it.",
    learn: "How to play",
    cannotSave:
      "Lucas cannot save: this browser’s storage is full or turned off. You can play on, and export to keep your games.",
    /** @type {(what: "game" | "settings", fault: "damaged" | "newer") => string} */
    unreadable: (what, fault) =>
      `Your saved ${what} could not be opened, being ${fault === "newer" ? "from a newer version of Lucas" : "damaged"}. The data has been kept aside, untouched.`,
    offline: "Ready to play offline.",
    update: "A new version of Lucas is ready. Your game will be kept.",
    applyUpdate: "Update now",
    homeScreen:
      "Safari clears a site’s records after a week without a visit. To keep yours, choose Share, then Add to Home Screen. Export and Import carry them across.",
  },

  loading: {
    label: "Loading the game",
    stages: { download: "Downloading…", start: "Starting…" },
    retry: "Try again",
    /** @type {Record<string, string>} */
    failures: {
      ...startup.failures,
      keeps_stopping: "The game’s engine keeps stopping. Your game is saved.",
    },
  },
};
