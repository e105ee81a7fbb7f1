"""Looks out for the moment when Finish can be offered, in the gaps between requests."""

from collections.abc import Generator
from time import perf_counter

from lucas.api.protocol.moving import FinishOffer
from lucas.rules.moves import Line
from lucas.rules.position import Position


class Lookout:
    """An offer stands while the next position is looked at, so that its button does not blink."""

    def __init__(self) -> None:
        self.is_offered = False
        self._game_id = ""
        self._position: Position | None = None
        self._search: Generator[None, None, Line | None] | None = None
        self._line: Line | None = None

    @property
    def busy(self) -> bool:
        return self._search is not None

    def watch(self, game_id: str, position: Position | None) -> None:
        """With no position, there is nothing to finish."""
        if position is None or game_id != self._game_id:
            self.is_offered = False
        elif position == self._position:
            return
        self._game_id, self._position, self._line = game_id, position, None
        self._search = _search(position) if position else None

    def think(self, seconds: float) -> FinishOffer | None:
        """Works for about this long. Returns an event if the offer has come or gone."""
        deadline, was_offered = perf_counter() + seconds, self.is_offered
        self._step()
        while self.busy and perf_counter() < deadline:
            self._step()
        if self.is_offered == was_offered:
            return None
        return {"job": "finish", "done": True, "finish": self.is_offered}

    def finishing_line(self) -> Line | None:
        while self.busy:
            self._step()
        return self._line

    def _step(self) -> None:
        if self._search is None:
            return
        try:
            next(self._search)
        except StopIteration as finished:
            self._search, self._line = None, finished.value
            self.is_offered = bool(self._line)


def _search(position: Position) -> Generator[None, None, Line | None]:
    # Imported late, since no move needs it.
    from lucas.playing.routine import search_finish

    return (yield from search_finish(position))
