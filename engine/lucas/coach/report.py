"""The report on a game: its costliest mistakes, what was done well, and how it stood.

Nothing here reads the order of the stock. A mistake is weighed by playing out both of its lines
on other orders, with the same players and the same orders for each.
"""

from collections.abc import Generator, Sequence
from math import sqrt

from lucas.coach.mistakes import Mistake, find_mistakes, segments
from lucas.coach.playouts import play_out
from lucas.coach.score_estimate import estimated_score, graph_value
from lucas.coach.strengths import Strength, strengths
from lucas.coach.traces import LineTrace
from lucas.rules.legality import is_won
from lucas.rules.moves import Line
from lucas.rules.position import Position

MAX_MISTAKES = 3

# In each round: how many candidates are left, and how many playouts each has had by its end.
_ROUNDS = ((12, 3), (8, 15), (4, 42))
# A mistake's estimated swing counts as this many playouts.
_ESTIMATE_WEIGHT = 2
# A mistake costs this much of a playout's score or, in a game where scores are low, this share of
# the estimate. The playouts must show a cost by this many standard errors.
_MIN_COST = 0.06
_MIN_COST_FRACTION = 0.12
_MIN_STANDARD_ERRORS = 1.7
# Those thresholds are scaled by this for a second and third mistake.
_LENIENT = 0.5
# A game that has this many candidates, and was not won, was not well played.
_MANY_CANDIDATES = 3
# With no draws to mark them, points of the graph are this many moves apart.
_MOVES_BETWEEN_POINTS = 8


class _Candidate:
    """A possible mistake, and the margin by which its better line has won each playout."""

    def __init__(self, position: Position, mistake: Mistake) -> None:
        self.mistake = mistake
        self.margins: list[float] = []
        self._min_cost = min(_MIN_COST, _MIN_COST_FRACTION * estimated_score(position))
        self._position = position
        self._missed = _builds(position, mistake.better) - _builds(position, mistake.played)

    @property
    def cost(self) -> float:
        total = sum(self.margins) + _ESTIMATE_WEIGHT * self.mistake.swing
        return total / (len(self.margins) + _ESTIMATE_WEIGHT)

    def is_significant(self, strictness: float) -> bool:
        count = len(self.margins)
        mean = sum(self.margins) / count
        spread = sqrt(sum((margin - mean) ** 2 for margin in self.margins) / count)
        is_sure = mean * sqrt(count) > strictness * _MIN_STANDARD_ERRORS * spread
        return is_sure and self.cost >= strictness * self._min_cost

    def repeats(self, other: "_Candidate") -> bool:
        """Whether both are the same chance, missed before one draw after another."""
        shared = len(self._missed & other._missed)
        ours, theirs = self.mistake, other.mistake
        same_card = (ours.theme, ours.card) == (theirs.theme, theirs.card)
        return same_card or 2 * shared > min(len(self._missed), len(other._missed))

    def play_out(self, seed: int) -> Generator[int, None, None]:
        scores = []
        for line in (self.mistake.better, self.mistake.played):
            scores.append((yield from play_out(self._position, line, seed)))
        self.margins.append(scores[0] - scores[1])


class Report:
    """Works out the report. `mistakes` is None until `run` has ended."""

    def __init__(self, positions: Sequence[Position], moves: Line) -> None:
        self.positions, self.moves = positions[: len(moves) + 1], moves
        self.mistakes: list[Mistake] | None = None
        self.strengths: list[Strength] = []
        # Counts of moves made, each with the graph's value there.
        self.graph: list[tuple[int, float]] = []
        # The fraction of the work that is done.
        self.share = 0.0

    def run(self) -> Generator[int, None, None]:
        yield from self._draw_graph()
        found = yield from find_mistakes(self.positions, self.moves)
        self.strengths = yield from strengths(self.positions, self.moves, found)
        is_sloppy = len(found) >= _MANY_CANDIDATES and not is_won(self.positions[-1])
        candidates = []
        for mistake in found:
            candidates.append(_Candidate(self.positions[mistake.at], mistake))
            yield 0
        for number, (kept, playouts) in enumerate(_ROUNDS, 1):
            candidates = _distinct(candidates, max_repeats=1 if number == len(_ROUNDS) else 2)[
                :kept
            ]
            for index, candidate in enumerate(candidates):
                for seed in range(len(candidate.margins), playouts):
                    yield from candidate.play_out(seed)
                self.share = (number - 1 + (index + 1) / len(candidates)) / len(_ROUNDS)
            candidates.sort(key=lambda candidate: -candidate.cost)
        self.mistakes = _mistakes_among(candidates, is_sloppy)
        self.share = 1.0

    def _draw_graph(self) -> Generator[int, None, None]:
        """Takes a point just before each new card, when the player had finished with the table."""
        points = {0, len(self.moves)}
        for start, end, shows_card in segments(self.positions, self.moves):
            if shows_card:
                points.add(end - 1)
            else:
                points.update(range(start, end, max(_MOVES_BETWEEN_POINTS, (end - start) // 20)))
        graph = []
        for at in sorted(points):
            graph.append((at, graph_value(self.positions[at])))
            yield 0
        self.graph = graph


def _mistakes_among(candidates: list[_Candidate], is_sloppy: bool) -> list[Mistake]:
    """The mistakes to report. Lesser ones count only if the game was clearly not well played."""
    if not is_sloppy and not any(candidate.is_significant(1) for candidate in candidates):
        return []
    costly = [candidate for candidate in candidates if candidate.is_significant(_LENIENT)]
    if is_sloppy and not costly:
        # No one move would have saved it, and there is still something to learn.
        costly = [candidate for candidate in candidates if candidate.is_significant(0)][:1]
    return [candidate.mistake for candidate in _distinct(costly, max_repeats=1)[:MAX_MISTAKES]]


def _builds(position: Position, line: Line) -> set[tuple[str, str | None]]:
    return {(move.card, move.onto) for move in LineTrace(position, line).moves}


def _distinct(candidates: list[_Candidate], max_repeats: int) -> list[_Candidate]:
    """The candidates without those that repeat `max_repeats` earlier ones."""
    kept: list[_Candidate] = []
    for candidate in candidates:
        if sum(map(candidate.repeats, kept)) < max_repeats:
            kept.append(candidate)
    return kept
