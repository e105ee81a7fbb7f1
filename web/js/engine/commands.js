// Generated from engine/lucas/api by `python -m lucas.tools.page_types`.
// `command` in commands.py there says what each list means.

export const MOVES_CARDS = ["draw", "finish", "move", "redo", "restart", "sendHome", "tap", "undo"];
export const REPLACES_CARDS = ["daily", "deal", "lesson", "link", "playAgain", "playVariant", "puzzle", "restart", "resume", "try", "undoSwitch"];
export const KEEPS_STATE = ["endTry", "findLosingMove", "habits", "hint", "import", "importPart", "judgeTry", "merge", "par", "preSolve", "review"];

/** @type {Record<string, string[]>} */
export const NEEDS = {"clear": ["summaries"], "daily": ["summaries", "dailies"], "dailyResults": ["summaries"], "deal": ["summaries"], "delete": ["summaries"], "export": ["summaries", "named"], "exportGames": ["summaries", "named"], "habits": ["summaries", "named"], "link": ["summaries", "dailies", "open"], "listUnreadable": ["summaries"], "lossSummary": ["summaries"], "merge": ["summaries", "named"], "open": ["named", "open"], "playAgain": ["named"], "playVariant": ["summaries", "open"], "records": ["summaries"], "resume": ["named"], "review": ["named"], "sync": ["batch"], "variantRecords": ["summaries"], "winSummary": ["summaries"]};
