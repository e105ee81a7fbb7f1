"""A game saved in version 1, which held one line and no version vector."""

from binascii import crc32

from lucas.playing.game import MAX_MOVES
from lucas.playing.game_record import (
    MAX_TIMESTAMP,
    Branch,
    FirstWin,
    GameRecord,
    MoveHistory,
    Source,
)
from lucas.playing.merging import VERSION_1_WRITER
from lucas.playing.move_letters import count_moves
from lucas.stored.fields import Fields

_CAPITALS = bytes(range(ord("A"), ord("Z") + 1))


def migrate_game(fields: Fields, name: str, source: Source) -> GameRecord:
    history, updated = fields.get("history", str), fields.timestamp("updated")
    cursor, turns = fields.number("cursor", MAX_MOVES), fields.number("turns")
    shelved, given_up = fields.number("shelved"), fields.get("given_up", bool)
    letters = history.encode(errors="replace")
    moves_in_line = count_moves(history)
    # A move in capitals does not open a turn.
    turns_in_line = (len(letters.translate(None, _CAPITALS)) + letters.count(b"z")) // 2
    win = fields.inner("win") if fields.has("win") else None
    first_win = None
    if win:
        moves = win.number("moves", MAX_MOVES)
        line = history if moves == moves_in_line else ""
        first_win = FirstWin(win.timestamp("at"), moves, win.number("elapsed"), line)

    def first(*, by_now: bool, by_the_win: bool) -> int | None:
        """Version 1 kept only a flag. This timestamp is on the right side of the win."""
        if not first_win:
            return updated if by_now else None
        if by_the_win:
            return first_win.at
        return min(max(updated, first_win.at + 1), MAX_TIMESTAMP) if by_now else None

    helped, borrowed = (
        first(by_now=fields.get(key, bool), by_the_win=bool(win and win.get(key, bool)))
        for key in ("helped", "borrowed")
    )
    was_undone = turns > turns_in_line
    branch = Branch(
        # Copies that stand at the same point get the same name.
        writer=f"{VERSION_1_WRITER}{crc32(letters):x}.{cursor}.{turns}",
        serial=1,
        played=updated,
        history=history,
        cursor=cursor,
        elapsed=fields.number("elapsed"),
        turns=turns,
        finished=bool(first_win and first_win.history and cursor == moves_in_line),
        restarts=(MoveHistory(history, moves_in_line, shelved),) if shelved else (),
        ended=updated if given_up else None,
        switches=2 * updated + given_up,
    )
    undone = first(by_now=was_undone or cursor < moves_in_line, by_the_win=was_undone)
    return GameRecord(
        name, source, (branch,), {branch.writer: 1}, helped, borrowed, undone, first_win
    )
