// Generated from engine/lucas/api by `python -m lucas.tools.page_types`.
// `command` in commands.py there says what each list means.

export const MOVES_CARDS = ["draw", "finish", "move", "redo", "restart", "sendHome", "tap", "undo"];
export const REPLACES_CARDS = ["daily", "deal", "lesson", "link", "playAgain", "puzzle", "restart", "resume"];
export const STARTS_JOB = ["endTry", "findLosingMove", "habits", "hint", "import", "judgeTry", "par", "preSolve", "review"];
