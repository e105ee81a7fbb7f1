"""What a puzzle asks for."""

from typing import Literal, NamedTuple

from lucas.rules.cards import RANK_OF, Card
from lucas.rules.legality import home_heights
from lucas.rules.position import Position

Kind = Literal["empty_piles", "home", "waste"]


class Goal(NamedTuple):
    """At least `target` empty piles or copies of `card` home, or at most so many waste cards."""

    kind: Kind
    target: int
    card: Card = ""

    def count_in(self, position: Position) -> int:
        """How many the position has of what the goal counts."""
        if self.kind == "empty_piles":
            return position.tableau.count(())
        if self.kind == "waste":
            return len(position.waste)
        heights = home_heights(position, self.card[1])
        return sum(height >= RANK_OF[self.card] for height in heights)

    def is_reached(self, position: Position) -> bool:
        count = self.count_in(position)
        return count <= self.target if self.kind == "waste" else count >= self.target


def encode_goal(goal: Goal) -> dict[str, str | int]:
    card = {"card": goal.card} if goal.card else {}
    return {"kind": goal.kind, **card, "count": goal.target}
