"""Positions and solutions, laid out for a terminal."""

import textwrap
from itertools import zip_longest

from lucas.rules.legality import has_waste
from lucas.rules.notation import foundation_tops
from lucas.rules.position import Position
from lucas.solver import Solution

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


def _labelled(label: str, cards: list[str]) -> str:
    lead = f"{label + ':':<13}"
    text = " ".join(cards) or "empty"
    return textwrap.fill(text, _WIDTH, initial_indent=lead, subsequent_indent=" " * len(lead))
