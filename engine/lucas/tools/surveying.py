"""Solving deals for a survey, and the statistics of the results."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Any, get_args

from lucas.catalogue.confidence import winnable_interval
from lucas.coach.verdicts import FULL_BUDGET
from lucas.players.fair import play_fair
from lucas.rules.deals import deal
from lucas.rules.legality import is_won, replay
from lucas.solver import Search, Solution, Verdict, solve
from lucas.tools.journal import Entry

PERCENTILES = {"p50": 50, "p90": 90, "p99": 99, "max": 100}
MEASURES = ("seconds", "positions", "moves")


def solve_deal(
    number: int, variant: str, seconds: float | None, positions: int | None, fair: bool = False
) -> Solution:
    """Solves a deal, and replays a winning line as an independent check."""
    start = deal(number, variant)
    found = play_fair(start, seconds) if fair else solve(start, seconds, max_positions=positions)
    if found.verdict == "winnable" and not is_won(replay(start, found.moves)):
        raise AssertionError(f"the line for {variant} deal {number} does not win")
    return found


def search_as_hint(number: int, variant: str, positions: int = FULL_BUDGET) -> Solution:
    """Runs the same search as a hint does on the deal, and stops after this many positions."""
    search = Search(deal(number, variant), max_positions=FULL_BUDGET)
    while search.step() is None and search.positions <= positions:
        pass
    found = search.stop()
    while not search.release():
        pass
    return found


def survey_deal(
    number: int, variant: str, seconds: float, positions: int | None, fair: bool
) -> Entry:
    """One deal's verdict and what it cost."""
    found = solve_deal(number, variant, seconds, positions, fair)
    return {
        "deal": number,
        "verdict": found.verdict,
        "seconds": round(found.seconds, 6),
        "positions": found.positions,
        "moves": len(found.moves),
    }


def is_valid_entry(entry: Entry) -> bool:
    """Whether an entry read from a file is one that ``survey_deal`` could have made."""
    return entry.get("verdict") in get_args(Verdict) and all(
        type(entry.get(key)) in (int, float) and 0 <= entry[key] < math.inf for key in MEASURES
    )


def summarise(entries: Sequence[Entry], fair: bool) -> dict[str, Any]:
    """A survey's figures: time and positions over every deal, and line length over those won.

    The interval is for the share that is winnable, or with ``fair``, that the fair player wins.
    """
    counts = Counter(entry["verdict"] for entry in entries)
    in_doubt = 0 if fair else counts["unknown"]
    low, high = winnable_interval(counts["winnable"], in_doubt, len(entries))
    return {
        "deals": len(entries),
        **{verdict: counts[verdict] for verdict in get_args(Verdict)},
        "low": low,
        "high": high,
        "seconds": percentiles([entry["seconds"] for entry in entries]),
        "positions": percentiles([entry["positions"] for entry in entries]),
        "moves": percentiles([e["moves"] for e in entries if e["verdict"] == "winnable"]),
    }


def percentiles(values: list[float]) -> dict[str, float] | None:
    """The PERCENTILES by nearest rank, so that each is a value that occurred."""
    if not values:
        return None
    ordered = sorted(values)
    return {
        name: ordered[math.ceil(percent * len(ordered) / 100) - 1]
        for name, percent in PERCENTILES.items()
    }
