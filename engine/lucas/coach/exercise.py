"""Try again: judging the player's second attempt at a moment of a review."""

from collections.abc import Generator
from typing import Literal

from lucas.coach.line_cache import canonical, end_of
from lucas.coach.moments import Moment
from lucas.coach.playouts import play_out
from lucas.coach.short_lines import cost_after
from lucas.coach.traces import before_new_card
from lucas.coach.verdicts import Verdicts
from lucas.rules.legality import replay
from lucas.rules.moves import DRAW, ENDS_OF, Line, card_count
from lucas.rules.position import Position

Outcome = Literal[
    # The player has not finished.
    "open",
    "solved",
    # The line gains too little.
    "missed",
    # The line is proved to lose, or the search could not decide it.
    "lost",
    "unknown",
]

# A line may fall short by this share of what the better line gains. Up to the second share,
# playouts decide.
_TOLERANCE = 0.2
_DOUBTFUL = 0.5
_PLAYOUTS = 32
_BUDGET = 20_000


def judge_try(
    verdicts: Verdicts, moment: Moment, line: Line, *, is_finished: bool = False
) -> Generator[int, None, Outcome]:
    """Judges the moves made so far. At a mistake, a draw also says that the player has finished."""
    if moment.kind != "mistake":
        return (yield from _judge_by_verdict(verdicts, moment, line))
    if DRAW in line:
        line, is_finished = line[: line.index(DRAW) + 1], True
    return (yield from _judge_by_cost(moment, line, is_finished))


def _judge_by_cost(moment: Moment, line: Line, is_finished: bool) -> Generator[int, None, Outcome]:
    failure: Outcome = "missed" if is_finished else "open"
    position, is_answer_a_draw = moment.position, moment.better == (DRAW,)
    if (DRAW not in line) if is_answer_a_draw else _is_idle(position, line):
        return failure
    # Merely avoiding the mistake is not finding the better play, so the gain is measured from the
    # untouched table where that is better than what was played.
    worse = [moment.played] if is_answer_a_draw else [moment.played, ()]
    best = cost_after(position, moment.better)
    gain = min(cost_after(position, other) for other in worse) - best
    shortfall = cost_after(position, line) - best
    if shortfall <= max(0, _TOLERANCE * gain):
        return "solved"
    if not is_finished or shortfall > _DOUBTFUL * gain:
        return failure
    own = yield from _score(position, line)
    better = yield from _score(position, moment.better)
    played = yield from _score(position, moment.played)
    return "solved" if own > played and better - own <= _TOLERANCE * (better - played) else failure


def _judge_by_verdict(
    verdicts: Verdicts, moment: Moment, line: Line
) -> Generator[int, None, Outcome]:
    """A line succeeds if it still wins, and has not just put off the move that went wrong."""
    position = moment.position
    reached = replay(position, line)
    if canonical(reached) == canonical(replay(position, moment.better)):
        return "solved"
    verdict = yield from verdicts.decide(reached, _BUDGET)
    if verdict != "winnable":
        return "lost" if verdict == "lost" else "unknown"
    if _is_idle(position, line):
        return "open"
    after = _after_same_move(moment, reached)
    is_out_of_danger = after is None or (yield from verdicts.decide(after, _BUDGET)) == "winnable"
    return "solved" if is_out_of_danger else "open"


def _is_idle(position: Position, line: Line) -> bool:
    """Whether the line only draws, or leaves the table as it was."""
    if set(line) <= {DRAW}:
        return True
    reached = before_new_card(position, line)
    # Even where the order of the piles matters, swapping two of them is no play.
    return sorted(reached.tableau) == sorted(position.tableau) and reached.waste == position.waste


def _after_same_move(moment: Moment, reached: Position) -> Position | None:
    """Where the game's own move would lead from here. None if it can no longer be made."""
    start, move = moment.position, moment.played[0]
    if move == DRAW:
        is_same = reached.stock == start.stock
    else:
        source, count = ENDS_OF[move][0], card_count(move)
        is_same = reached.cards_at(source)[-count:] == start.cards_at(source)[-count:]
    return end_of(reached, (move,)) if is_same else None


def _score(position: Position, line: Line) -> Generator[int, None, float]:
    total = 0.0
    for seed in range(_PLAYOUTS):
        total += yield from play_out(position, line, seed)
    return total
