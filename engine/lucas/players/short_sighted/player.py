"""How the short-sighted player plays: to the cheapest table that it finds, and then a draw."""

from heapq import heappop, heappush
from typing import NamedTuple

from lucas.players.short_sighted.stacks import CODE_OF, scramble
from lucas.players.short_sighted.table import Step, Table, table_of
from lucas.players.short_sighted.weights import CostWeights
from lucas.rules.moves import DRAW, Line, Move
from lucas.rules.position import Position

# Once the stock is empty, a player makes no errors and looks this many times further.
_ENDGAME_FORESIGHT_FACTOR = 10
# A queue entry is the cost times this, plus the option's number, so ties go to the first found.
_MAX_OPTIONS = 1 << 24


class Player(NamedTuple):
    weights: CostWeights
    # How many positions in a row it will try that look no better than the best so far.
    foresight: int
    # The most by which it misjudges a position's cost, either way.
    error: int
    # Out of 100: how often it turns the stock without looking at the table.
    haste: int = 0


class _Node:
    """A table in the search tree, and the step that led to it."""

    __slots__ = ("cost", "parent", "step", "table")

    def __init__(self, table: Table, cost: int, parent: "_Node | None", step: Step) -> None:
        self.table = table
        self.cost = cost
        self.parent = parent
        self.step = step


def play_game(position: Position, player: Player) -> Line:
    """The moves of a whole game. Replay them by the rules to learn whether they win."""
    table, line = table_of(position, player.weights), list[Move]()
    stock = [CODE_OF[card] for card in position.stock]
    while table.setting.stock_size:
        if not _is_hasty(table, player):
            table = _play_best_line(table, player, line)
        if not table.awaits_refill():
            line.append(DRAW)
        table = table.with_new_cards(stock)
    _play_best_line(
        table, Player(player.weights, player.foresight * _ENDGAME_FORESIGHT_FACTOR, error=0), line
    )
    return tuple(line)


def best_table(table: Table, player: Player) -> Table:
    """The table that the player would play to before the stock shows its next card."""
    return _search(table, player.foresight, player.error).table


def _is_hasty(table: Table, player: Player) -> bool:
    """Whether the player skips this look: pseudo-random, but fixed by the cards and the player."""
    return player.haste > 0 and scramble(table.key(), sum(player.weights)) % 100 < player.haste


def _play_best_line(table: Table, player: Player, line: list[Move]) -> Table:
    """Returns the best table that the search finds, and appends its moves to the line."""
    best = node = _search(table, player.foresight, player.error)
    moves: list[Move] = []
    while node.parent:
        _, source, target, count = node.step
        node = node.parent
        moves += reversed(node.table.single_moves(source, target, count))
    line += reversed(moves)
    return best.table


def _search(table: Table, foresight: int, error: int) -> _Node:
    """Best-first search that stops once ``foresight`` positions have brought nothing better."""
    best = node = _after_safe_steps(_Node(table, 0, None, (0, 0, 0, 0)))
    seen: set[int] = set()
    options: list[tuple[_Node, Step]] = []
    queue: list[int] = []
    patience, best_estimate, noise = foresight + 1, best.cost, 0
    while True:
        key = node.table.key()
        if key == 0:
            return node
        if key not in seen:
            seen.add(key)
            patience -= 1
            if node.cost + noise < best_estimate:
                best, best_estimate, patience = node, node.cost + noise, foresight
            if patience == 0:
                return best
            for step in node.table.steps():
                estimate = node.cost + step[0] + _noise(key, len(options), error)
                heappush(queue, estimate * _MAX_OPTIONS + len(options))
                options.append((node, step))
        if not queue:
            return best
        estimate, option = divmod(heappop(queue), _MAX_OPTIONS)
        parent, step = options[option]
        noise = estimate - parent.cost - step[0]
        node = _after_safe_steps(_after_step(parent, step))


def _noise(key: int, option: int, error: int) -> int:
    """The player's error in judging a step: pseudo-random, but fixed by the visible cards."""
    return scramble(key, option) % (2 * error + 1) - error


def _after_step(node: _Node, step: Step) -> _Node:
    change, source, target, count = step
    return _Node(node.table.after(source, target, count), node.cost + change, node, step)


def _after_safe_steps(node: _Node) -> _Node:
    while step := node.table.safe_step():
        node = _after_step(node, step)
    return node
