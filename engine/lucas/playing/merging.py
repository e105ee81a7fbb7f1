"""Two copies of one game, made into one that has lost nothing of either."""

from collections.abc import Iterator

from lucas.playing.game_record import Branch, FirstWin, GameRecord

# Copies in version 1 of the format do not say what they grew from. Their writers open with this.
UNTRACED = "1:"


def merge(one: GameRecord, other: GameRecord) -> GameRecord:
    """The same whichever copy comes first, and however often either is merged again."""
    if one.deletions != other.deletions:
        return max(one, other, key=lambda record: record.deletions)
    writers = sorted(one.seen.keys() | other.seen.keys())
    wins = [record.first_win for record in (one, other) if record.first_win]
    return one._replace(
        branches=_branches(one, other),
        seen={name: max(one.seen.get(name, 0), other.seen.get(name, 0)) for name in writers},
        helped=_earlier(one.helped, other.helped),
        borrowed=_earlier(one.borrowed, other.borrowed),
        undone=_earlier(one.undone, other.undone),
        first_win=min(wins, key=_win_order, default=None),
        report=max(filter(None, (one.report, other.report)), default=None),
    )


def _branches(one: GameRecord, other: GameRecord) -> tuple[Branch, ...]:
    """A branch goes only if the other copy has seen it and has been played on from there."""
    kept = {*_survivors(one, other), *_survivors(other, one)}
    # Only made-up copies can each claim to have grown from the other.
    kept = kept or {*one.branches, *other.branches}
    ahead = [branch for branch in kept if not any(_is_behind(branch, rival) for rival in kept)]
    return tuple(sorted(ahead, key=_branch_order, reverse=True))


def _survivors(own: GameRecord, other: GameRecord) -> Iterator[Branch]:
    twins = {branch[:2]: branch for branch in other.branches}
    for branch in own.branches:
        if twin := twins.get(branch[:2]):
            yield _merge_twins(branch, twin)
        elif other.seen.get(branch.writer, 0) < branch.serial:
            yield branch


def _merge_twins(one: Branch, other: Branch) -> Branch:
    """The same moves, which either table may have pondered, left or taken up since."""
    newer = max(one, other, key=lambda twin: (twin.switched, twin.given_up, twin.history))
    return newer._replace(
        played=min(one.played, other.played),
        elapsed=max(one.elapsed, other.elapsed),
        ended=_earlier(one.ended, other.ended),
    )


def _is_behind(branch: Branch, rival: Branch) -> bool:
    """An untraced branch is taken for an earlier state of one that goes on from its moves."""
    return (
        branch.writer.startswith(UNTRACED)
        and (branch.turns, branch.played) < (rival.turns, rival.played)
        and rival.history.startswith(branch.history)
    )


def _branch_order(branch: Branch) -> tuple[bool, int, str, int]:
    return branch.turns > 0, branch.played, branch.writer, branch.serial


def _win_order(win: FirstWin) -> tuple[int, bool, FirstWin]:
    return win.at, not win.history, win


def _earlier(one: int | None, other: int | None) -> int | None:
    return other if one is None else one if other is None else min(one, other)
