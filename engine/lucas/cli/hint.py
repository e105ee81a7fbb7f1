"""``lucas hint``: gives the hint that the page would give, for each position."""

import argparse
import json

from lucas.cli.sources import add_source_arguments, source_positions
from lucas.coach.gains import Gains
from lucas.coach.hints import Coach, Hint
from lucas.playing.game import Game
from lucas.rules.position import Position
from lucas.slices import run_to_end

_NO_GAINS = Gains(0, 0, 0, 0)
_BASIS = {
    "winnable": "on a winning line",
    "fair": "by the visible cards",
    "unknown": "by the visible cards: no win was found",
    "lost": "by the visible cards: the game is lost",
    "blocked": "there is no way forward",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_source_arguments(parser)
    parser.add_argument("--fair", action="store_true", help="go by the visible cards alone")
    parser.add_argument("--json", action="store_true", help="print one JSON object a position")


def run(args: argparse.Namespace) -> int:
    for position in source_positions(args):
        hint = _hint_for(position, args.fair)
        print(_as_json(hint) if args.json else _as_text(hint), flush=True)
    return 0


def _hint_for(position: Position, fair: bool) -> Hint:
    coach = Coach()
    return run_to_end((coach.fair_hint if fair else coach.winning_hint)(Game(position)))


def _as_json(hint: Hint) -> str:
    moves, gains = (hint.plan.moves, hint.plan.gains) if hint.plan else ((), _NO_GAINS)
    return json.dumps({"moves": moves, "gains": gains._asdict(), "peeks": hint.peeks})


def _as_text(hint: Hint) -> str:
    if not hint.plan:
        reasons = {"winnable": "the game is won", "lost": "the game is lost"}
        return f"no hint: {reasons.get(hint.outlook, 'no useful move was found')}"
    home, empty, waste, order = hint.plan.gains
    counts = {"home": home, "empty piles": empty, "waste": -waste, "out of order": -order}
    changes = ", ".join(f"{name} {count:+}" for name, count in counts.items() if count)
    basis = "wins, but only by the order of the stock" if hint.peeks else _BASIS[hint.outlook]
    return f"{' '.join(hint.plan.moves)}{changes and f': {changes}'} ({basis})"
