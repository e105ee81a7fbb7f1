"""The report on a game: its costliest mistakes, what was done well, and how it stood.

Nothing here reads the order of the stock. A mistake is weighed by playing out both of its lines
on other orders, with the same players and the same orders for each.
"""

from collections.abc import Generator, Sequence
from math import sqrt

from lucas.coach.mistakes import Mistake, before_draw, find_mistakes, stretches
from lucas.coach.standing import prospect, standing
from lucas.coach.strengths import Strength, strengths
from lucas.coach.traces import Trace
from lucas.players.playouts import play_out
from lucas.rules.legality import is_won
from lucas.rules.moves import DRAW, Line
from lucas.rules.position import Position

MOST_MISTAKES = 3

# In each round: how many suspects are left, and how many playouts each has had by its end.
_ROUNDS = ((12, 3), (8, 15), (4, 42))
# The first sight of a mistake counts as this many playouts.
_WORTH_OF_FIRST_SIGHT = 2
# A mistake costs this much of a playout's score or, in a game where scores are low, this share of
# its standing. The playouts must show a cost by this many standard errors.
_LEAST_COST = 0.06
_LEAST_SHARE = 0.12
_SURE_BY = 1.7
# The share of all that which is asked of a first answer, and of a second and third mistake.
_LENIENT = 0.5
# A game that has this many suspects, and was not won, was not well played.
_MANY_SUSPECTS = 3
# With no draws to mark them, points of the graph are this many moves apart.
_MOVES_BETWEEN_POINTS = 8


class _Suspect:
    """A mistake at first sight, and how much better its better line has scored in each playout."""

    def __init__(self, position: Position, mistake: Mistake) -> None:
        self.mistake = mistake
        self.margins: list[float] = []
        self._least_cost = min(_LEAST_COST, _LEAST_SHARE * standing(position))
        self._position = position
        self._missed = _builds(position, mistake.better) - _builds(position, mistake.played)

    @property
    def cost(self) -> float:
        total = sum(self.margins) + _WORTH_OF_FIRST_SIGHT * self.mistake.swing
        return total / (len(self.margins) + _WORTH_OF_FIRST_SIGHT)

    def is_clear(self, strictness: float) -> bool:
        count = len(self.margins)
        mean = sum(self.margins) / count
        spread = sqrt(sum((margin - mean) ** 2 for margin in self.margins) / count)
        is_sure = mean * sqrt(count) > strictness * _SURE_BY * spread
        return is_sure and self.cost >= strictness * self._least_cost

    def repeats(self, other: "_Suspect") -> bool:
        """A chance that is missed draw after draw is one mistake."""
        shared = len(self._missed & other._missed)
        same_card = self.mistake[3:5] == other.mistake[3:5]
        return same_card or 2 * shared > min(len(self._missed), len(other._missed))

    def play_out(self, seed: int) -> Generator[int, None, None]:
        scores = []
        for line in (self.mistake.better, self.mistake.played):
            reached = before_draw(self._position, line)
            scores.append((yield from play_out(reached, seed, draws_first=DRAW in line)))
        self.margins.append(scores[0] - scores[1])


class Report:
    """Its fields can be read while it works. `mistakes` is None until there is a first answer."""

    def __init__(self, positions: Sequence[Position], moves: Line) -> None:
        self.positions, self.moves = positions[: len(moves) + 1], moves
        self.mistakes: list[Mistake] | None = None
        self.strengths: list[Strength] = []
        # Counts of moves made, each with the prospect there.
        self.graph: list[tuple[int, float]] = []
        # Every mistake that `mistakes` has held or may yet hold, by where it starts.
        self.weighed: dict[int, Mistake] = {}
        self.share = 0.0
        self.is_final = False

    def run(self) -> Generator[int, None, None]:
        yield from self._draw_graph()
        found = yield from find_mistakes(self.positions, self.moves)
        self.strengths = yield from strengths(self.positions, self.moves, found)
        self.weighed = {mistake.at: mistake for mistake in found}
        is_sloppy = len(found) >= _MANY_SUSPECTS and not is_won(self.positions[-1])
        suspects = []
        for mistake in found:
            suspects.append(_Suspect(self.positions[mistake.at], mistake))
            yield 0
        for number, (kept, playouts) in enumerate(_ROUNDS, 1):
            suspects = _distinct(suspects, alike=1 if number == len(_ROUNDS) else 2)[:kept]
            for index, suspect in enumerate(suspects):
                for seed in range(len(suspect.margins), playouts):
                    yield from suspect.play_out(seed)
                self.share = (number - 1 + (index + 1) / len(suspects)) / len(_ROUNDS)
            suspects.sort(key=lambda suspect: -suspect.cost)
            self.is_final = number == len(_ROUNDS)
            self.mistakes = _mistakes_among(suspects, is_sloppy, self.is_final)
        self.share = 1.0

    def _draw_graph(self) -> Generator[int, None, None]:
        """The table is judged where the player left it for a draw, and not halfway through."""
        points = {0, len(self.moves)}
        for start, end in stretches(self.moves):
            if self.moves[end - 1] == DRAW:
                points.add(end - 1)
            else:
                points.update(range(start, end, max(_MOVES_BETWEEN_POINTS, (end - start) // 20)))
        graph = []
        for at in sorted(points):
            graph.append((at, prospect(self.positions[at])))
            yield 0
        self.graph = graph


def _mistakes_among(suspects: list[_Suspect], is_sloppy: bool, is_final: bool) -> list[Mistake]:
    """One mistake must be clear. Then the game was not well played, and lesser ones count too."""
    if is_final and not is_sloppy and not any(suspect.is_clear(1) for suspect in suspects):
        return []
    costly = [suspect for suspect in suspects if suspect.is_clear(_LENIENT)]
    if is_sloppy and not costly:
        # No one move would have saved it, and there is still something to learn.
        costly = [suspect for suspect in suspects if suspect.is_clear(0)][:1]
    return [suspect.mistake for suspect in _distinct(costly, alike=1)[:MOST_MISTAKES]]


def _builds(position: Position, line: Line) -> set[tuple[str, str | None]]:
    return {(hop.card, hop.onto) for hop in Trace(position, line).hops}


def _distinct(suspects: list[_Suspect], alike: int) -> list[_Suspect]:
    """Keeps the first few of those that repeat one another."""
    kept: list[_Suspect] = []
    for suspect in suspects:
        if sum(map(suspect.repeats, kept)) < alike:
            kept.append(suspect)
    return kept
