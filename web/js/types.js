/**
 * The shapes that the engine sends. docs/architecture.md describes the protocol.
 *
 * @typedef {[id: number, name?: string, continuesRun?: boolean]} Card A card in the stock has no name.
 * @typedef {{to: string[], tap: string | null}} Play
 * @typedef {"winnable" | "lost" | "unknown" | "thinking"} Verdict
 * @typedef {"two-deck" | "one-deck"} Variant
 * @typedef {"easy" | "medium" | "hard" | "expert"} Grade
 * @typedef {{variant: Variant, deal: number | null, daily: string | null}} Origin
 *
 * @typedef {object} Table
 * @property {string} id
 * @property {Grade | null} grade
 * @property {"playing" | "won" | "stuck"} state
 * @property {boolean} blocked Cards can only shuttle.
 * @property {Record<string, Card[]>} places Bottom to top, by `data-pile` name.
 * @property {Record<string, Play[]>} plays For the top card of each place, then the top two...
 * @property {number} moves
 * @property {number} length Moves in the history, counting those that Redo would make.
 * @property {number} elapsed
 * @property {boolean} inProgress
 * @property {boolean} helped
 * @property {boolean} [reviewing]
 * @property {Verdict} [verdict]
 * @typedef {Origin & Table} View
 *
 * @typedef {{from: string, to: string, id: number, card?: string, automatic?: boolean}} Move
 * @typedef {{from: string, count: number}} Pick The top `count` cards of a place.
 * @typedef {{code: string, card: string | null, amount: number}} Reason
 * @typedef {{code: string, values: Record<string, string | number>}} Refusal
 * @typedef {{id: string, rank: string, save: string}} GameRecord
 * @typedef {{do: string, [key: string]: unknown}} Request
 *
 * @typedef {object} Reply
 * @property {View} view
 * @property {string} save
 * @property {GameRecord[]} records
 * @property {string | null} job The work going on in the background.
 * @property {Refusal} [error]
 * @property {Refusal} [unreadable] Why the save could not be opened.
 * @property {Move[]} [steps]
 * @property {boolean} [dealt]
 * @property {boolean} [alreadyOpen]
 * @property {boolean} [replay]
 * @property {Origin} [ask] A link would replace the game in progress with this one.
 *
 * @typedef {{job: string, done: boolean, positions?: number, verdict?: Verdict}} JobEvent
 *
 * @typedef {object} Hint
 * @property {"winnable" | "lost" | "unknown" | "fair" | "blocked"} outlook
 * @property {Move | null} move
 * @property {Reason | null} reason
 *
 * @typedef {object} Findings
 * @property {number} positions
 * @property {number} length
 * @property {number} lastWinnable -1 if no position is known to be winnable.
 * @property {number} firstLost Past `length` if no position is known to be lost.
 * @property {boolean} [exact]
 * @property {boolean} [badLuck]
 * @property {Move} [played]
 * @property {Move} [better]
 * @property {Reason} [reason]
 *
 * @typedef {object} Totals
 * @property {number} played
 * @property {number} won
 * @property {number} unaided
 * @property {number | null} rate
 * @property {number} streak
 * @property {number} bestStreak
 * @property {number | null} bestTime
 * @property {number | null} fewestMoves
 *
 * @typedef {object} PastGame
 * @property {string} id
 * @property {number | null} deal
 * @property {string | null} daily
 * @property {Grade | null} grade
 * @property {"won" | "givenUp" | "open"} outcome
 * @property {number} at
 * @property {number} moves
 * @property {number} elapsed
 * @property {boolean} helped
 *
 * @typedef {{days: Record<string, "won" | "tried">, streak: number, bestStreak: number}} Calendar
 * @typedef {{totals: Totals, grades: Record<Grade, Totals>, calendar: Calendar, games: PastGame[]}} VariantRecords
 * @typedef {{variants: Record<Variant, VariantRecords>, unreadableCount: number}} Records
 * @typedef {{deals: number, winnable: number, lost: number, unknown: number, low: number, high: number}} Survey
 */

export {};
