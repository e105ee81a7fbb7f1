"""Merges two copies of one game into one that has lost nothing of either."""

from binascii import crc32
from collections.abc import Iterator

from lucas.playing.game_record import Branch, FirstWin, GameRecord

# Version 1 of the format has no version vector. The writers that its migration makes start so.
VERSION_1_WRITER = "1:"


def merge(one: GameRecord, other: GameRecord) -> GameRecord:
    """The result is the same whichever copy comes first, and however often either is merged."""
    if one.deletions != other.deletions:
        return max(one, other, key=lambda record: record.deletions)
    writers = sorted(one.seen.keys() | other.seen.keys())
    wins = [record.first_win for record in (one, other) if record.first_win]
    merged = one._replace(
        branches=_merge_branches(one, other),
        seen={name: max(one.seen.get(name, 0), other.seen.get(name, 0)) for name in writers},
        helped=_earlier(one.helped, other.helped),
        borrowed=_earlier(one.borrowed, other.borrowed),
        undone=_earlier(one.undone, other.undone),
        first_win=min(wins, key=_win_order, default=None),
        ended_after=tuple(sorted({*one.ended_after, *other.ended_after})),
    )
    current = checksum_of(merged.recorded_history)
    reports = filter(None, (one.report, other.report))
    return merged._replace(
        report=max(reports, key=lambda report: (report.checksum == current, report), default=None)
    )


def checksum_of(text: str) -> int:
    return crc32(text.encode(errors="replace"))


def _merge_branches(one: GameRecord, other: GameRecord) -> tuple[Branch, ...]:
    """A branch goes only if the other copy has seen it and has been played on from there."""
    kept = {*_survivors(one, other), *_survivors(other, one)}
    # Only forged copies can each claim to have grown from the other.
    kept = kept or {*one.branches, *other.branches}
    ahead = [branch for branch in kept if not any(_is_behind(branch, rival) for rival in kept)]
    return tuple(sorted(ahead, key=_branch_order, reverse=True))


def _survivors(own: GameRecord, other: GameRecord) -> Iterator[Branch]:
    theirs = {(branch.writer, branch.serial): branch for branch in other.branches}
    for branch in own.branches:
        if same := theirs.get((branch.writer, branch.serial)):
            yield _merge_same_branch(branch, same)
        elif other.seen.get(branch.writer, 0) < branch.serial:
            yield branch


def _merge_same_branch(one: Branch, other: Branch) -> Branch:
    """Since the moves were made, either tab may have spent time, given up or continued."""
    newer = max(one, other, key=lambda branch: (branch.switches, branch.history))
    return newer._replace(
        played=min(one.played, other.played),
        elapsed=max(one.elapsed, other.elapsed),
        ended=_earlier(one.ended, other.ended),
    )


def _is_behind(branch: Branch, rival: Branch) -> bool:
    """A branch from version 1 is taken for an earlier state of one that goes on from its moves."""
    return (
        branch.writer.startswith(VERSION_1_WRITER)
        and (branch.turns, branch.played) < (rival.turns, rival.played)
        and rival.history.startswith(branch.history)
    )


def _branch_order(branch: Branch) -> tuple[bool, int, str, int]:
    return branch.turns > 0, branch.played, branch.writer, branch.serial


def _win_order(win: FirstWin) -> tuple[int, bool, FirstWin]:
    return win.at, not win.history, win


def _earlier(one: int | None, other: int | None) -> int | None:
    return other if one is None else one if other is None else min(one, other)
