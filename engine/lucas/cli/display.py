"""Positions and solutions, laid out for a terminal."""

import textwrap
from itertools import zip_longest

from lucas.rules.legality import has_waste
from lucas.rules.moves import WASTE
from lucas.rules.notation import foundation_tops
from lucas.rules.position import Position
from lucas.solver import Solution
from lucas.solver.blocked import Blocked

_WIDTH = 78


def show_position(title: str, position: Position) -> str:
    rows = [
        [str(pile + 1) for pile in position.piles],
        *zip_longest(*position.tableau, fillvalue=""),
    ]
    return "\n".join(
        [
            f"{title} ({position.variant.name})",
            "",
            _labelled("Foundations", list(foundation_tops(position))),
            "",
            *("".join(f"{cell:>4}" for cell in row).rstrip() for row in rows),
            "",
            *([_labelled("Waste", list(position.waste))] if has_waste(position) else []),
            _labelled("Stock", list(position.stock)),
        ]
    )


def show_solution(solution: Solution, fair: bool) -> str:
    effort = f"{solution.positions:,} positions, {solution.seconds:.3f} s"
    count = len(solution.moves)
    if solution.verdict == "winnable":
        outcome = f"winnable in {count} moves"
    elif solution.verdict == "lost":
        outcome = "lost: no line of play wins"
    elif fair:
        outcome = f"unknown: the fair player had not won after {count} moves"
    else:
        outcome = "unknown: the budget ran out"
    moves = textwrap.wrap(" ".join(solution.moves), _WIDTH, break_on_hyphens=False)
    return "\n".join([f"{outcome} ({effort})", *moves])


def show_blocked(position: Position, blocked: Blocked) -> str:
    """Which card can never get home, and then a line for each copy that is buried."""
    card = blocked.card
    if position.variant.decks == 1:
        claim = f"The {card} can never get home"
    elif blocked.count == 1:
        claim = f"Neither {card} can ever get home"
    else:
        claim = f"The second {card} can never get home"
    lines = [claim + (", and no lower card is blocked." if blocked.is_lowest else ".")]
    for place, index in blocked.copies:
        if above := position.cards_at(place)[index + 1 :]:
            where = "the waste" if place == WASTE else f"pile {place + 1}"
            verb = "stays buried" if blocked.stays_covered else "lies"
            lines.append(f"In {where}, the {card} {verb} under {' '.join(above)}.")
    return "\n".join(textwrap.fill(line, _WIDTH, subsequent_indent="  ") for line in lines)


def _labelled(label: str, cards: list[str]) -> str:
    lead = f"{label + ':':<13}"
    text = " ".join(cards) or "empty"
    return textwrap.fill(text, _WIDTH, initial_indent=lead, subsequent_indent=" " * len(lead))
