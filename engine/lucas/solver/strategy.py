"""What `Search` needs from a way of searching."""

from collections.abc import Generator
from typing import Protocol

from lucas.rules.moves import Line
from lucas.solver.solution import Verdict


class Strategy(Protocol):
    """A search of one position, within budgets of positions and of memory."""

    # The number of positions expanded so far.
    positions: int

    def run(self) -> Generator[None, None, Verdict]:
        """Searches, and yields about every millisecond."""

    def winning_line(self) -> Line | None:
        """The win, from the moment that one is found."""

    def release(self) -> bool:
        """Frees about a millisecond's worth of memory, and returns whether all is freed."""
