"""Every command, and the function in this package that carries it out.

A handler's module is imported when it is first needed, so the first move waits for few of them.
"""

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any

from lucas.api.session import Session

# Each handler takes its own kind of request, which our own page has written.
Handler = Callable[[Session, Any], Mapping[str, object]]

HANDLERS = {
    "open": "dealing.open_table",
    "deal": "dealing.deal",
    "daily": "dealing.deal_daily",
    "link": "dealing.follow_link",
    "resume": "dealing.resume",
    "again": "dealing.play_again",
    "takeBack": "dealing.take_back",
    "draw": "moving.draw",
    "tap": "moving.tap",
    "move": "moving.move",
    "undo": "moving.undo",
    "redo": "moving.redo",
    "restart": "moving.restart",
    "look": "moving.look",
    "kin": "kin.find_kin",
    "sendHome": "chores.send_home",
    "finish": "chores.finish",
    "hint": "coaching.hint",
    "ahead": "coaching.think_ahead",
    "cancel": "coaching.cancel",
    "back": "coaching.find_last_winnable",
    "goBack": "coaching.go_back",
    "review": "reviewing.review",
    "peek": "reviewing.peek",
    "playOn": "reviewing.play_on",
    "try": "trying.try_again",
    "judge": "trying.judge",
    "endTry": "trying.end_try",
    "endReview": "coaching.return_to_play",
    "watch": "coaching.watch",
    "follow": "coaching.follow_solver",
    "stopWatching": "coaching.return_to_play",
    "debrief": "debrief.debrief",
    "par": "debrief.find_par",
    "puzzle": "puzzling.open_puzzle",
    "lesson": "puzzling.open_lesson",
    "clue": "puzzling.give_clue",
    "endPuzzle": "coaching.return_to_play",
    "progress": "learning.tell_progress",
    "catchUp": "storage.catch_up",
    "gather": "storage.gather",
    "records": "records.list_records",
    "habits": "habits.find_habits",
    "tally": "records.tally",
    "delete": "records.delete_game",
    "clear": "records.clear_records",
    "export": "transfer.export_all",
    "import": "transfer.check_file",
    "merge": "transfer.merge_file",
    "share": "archive.share",
    "catalogue": "archive.describe_catalogue",
}


def handler_of(command: str) -> Handler:
    module, name = HANDLERS[command].split(".")
    handler: Handler = getattr(import_module(f"lucas.api.{module}"), name)
    return handler
