// Generated from engine/lucas/api by `python -m lucas.tools.page_types`.
// `command` in commands.py there says what each list means.

export const MOVES_CARDS = ["draw", "finish", "move", "redo", "restart", "sendHome", "tap", "undo"];
export const REPLACES_CARDS = ["again", "daily", "deal", "lesson", "link", "puzzle", "restart", "resume"];
export const STARTS_JOB = ["ahead", "back", "endTry", "habits", "hint", "import", "judge", "par", "review"];
