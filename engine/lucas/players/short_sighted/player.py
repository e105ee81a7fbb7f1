"""A simulated player: it tidies the table as far as it can see, and then turns the stock."""

from heapq import heappop, heappush
from typing import NamedTuple

from lucas.players.short_sighted.stacks import CODE_OF, scramble
from lucas.players.short_sighted.table import Option, Table, table_of
from lucas.players.short_sighted.taste import Taste
from lucas.rules.moves import DRAW, Line, Move
from lucas.rules.position import Position

# With no card left to turn, a player takes care, and looks this many times further.
_LAST_EFFORT = 10
# A queue entry is the cost times this, plus the option's number, so ties go to the first found.
_OPTIONS = 1 << 24


class Player(NamedTuple):
    taste: Taste
    # How many positions in a row it will try that look no better than the best so far.
    foresight: int
    # The most by which it misjudges a position's cost, either way.
    error: int


class _Thought:
    """A table that the player has imagined, and the way there."""

    __slots__ = ("cost", "parent", "step", "table")

    def __init__(self, table: Table, cost: int, parent: "_Thought | None", step: Option) -> None:
        self.table = table
        self.cost = cost
        self.parent = parent
        self.step = step


def play_game(position: Position, player: Player) -> Line:
    """The moves of a whole game, won or not. Only lucas.rules can say which."""
    table, line = table_of(position, player.taste), list[Move]()
    for card in position.stock:
        table = _tidy(table, player, line).with_drawn(CODE_OF[card])
        line.append(DRAW)
    _tidy(table, Player(player.taste, player.foresight * _LAST_EFFORT, error=0), line)
    return tuple(line)


def tidied(table: Table, player: Player) -> Table:
    """The best table in sight, for a caller that has no use for the moves."""
    return _think(table, player.foresight, player.error).table


def _tidy(table: Table, player: Player, line: list[Move]) -> Table:
    """Plays to the best table in sight, and adds the moves to the line."""
    best = thought = _think(table, player.foresight, player.error)
    moves: list[Move] = []
    while thought.parent:
        _, source, target, count = thought.step
        thought = thought.parent
        moves += reversed(thought.table.single_moves(source, target, count))
    line += reversed(moves)
    return best.table


def _think(table: Table, foresight: int, error: int) -> _Thought:
    """Best-first search that stops once ``foresight`` positions have brought nothing better."""
    best = thought = _settled(_Thought(table, 0, None, (0, 0, 0, 0)))
    seen: set[int] = set()
    options: list[tuple[_Thought, Option]] = []
    queue: list[int] = []
    patience, best_guess, slip = foresight + 1, best.cost, 0
    while True:
        key = thought.table.key()
        if key == 0:
            return thought
        if key not in seen:
            seen.add(key)
            patience -= 1
            if thought.cost + slip < best_guess:
                best, best_guess, patience = thought, thought.cost + slip, foresight
            if patience == 0:
                return best
            for step in thought.table.steps():
                guess = thought.cost + step[0] + _slip(key, len(options), error)
                heappush(queue, guess * _OPTIONS + len(options))
                options.append((thought, step))
        if not queue:
            return best
        guess, option = divmod(heappop(queue), _OPTIONS)
        parent, step = options[option]
        slip = guess - parent.cost - step[0]
        thought = _settled(_take(parent, step))


def _slip(key: int, option: int, error: int) -> int:
    """A misjudgement that looks random, but follows from the cards in sight."""
    return scramble(key, option) % (2 * error + 1) - error


def _take(thought: _Thought, step: Option) -> _Thought:
    change, source, target, count = step
    return _Thought(
        thought.table.after(source, target, count), thought.cost + change, thought, step
    )


def _settled(thought: _Thought) -> _Thought:
    while step := thought.table.safe_step():
        thought = _take(thought, step)
    return thought
