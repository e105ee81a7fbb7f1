"""``lucas review``: the coach's report on the whole game in a link."""

import argparse
import json
import textwrap

from lucas.cli.errors import CommandError
from lucas.coach.mistakes import Mistake
from lucas.coach.report import Report
from lucas.coach.themes import Theme
from lucas.slices import run_to_end
from lucas.stored.links import decode_link

_THEMES: dict[Theme, str] = {
    "needed_card_home": "the {card} went home while it, or its place there, was needed",
    "wasted_space": "an empty pile was spent on the {card}",
    "buried_low_card": "the {card} was left buried",
    "missed_space": "the pile with the {card} at its bottom could have been emptied",
    "early_draw": "the stock was turned onto the {card}, which could have been played",
    "missed_home": "the {card} could have gone home",
    "missed_build": "the {card} could have been built on its suit",
}
_STRENGTHS = {
    "sound_draws": "{done} of {out_of} draws had no fault found with them",
    "low_cards_dug": "{done} of {out_of} buried low cards were dug out",
    "piles_emptied": "{done} of {out_of} piles were emptied",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("link", metavar="LINK", help="a link to a whole game, in quotes")
    parser.add_argument("--json", action="store_true", help="print the report as JSON")


def run(args: argparse.Namespace) -> int:
    _, game = decode_link(args.link)
    if game is None:
        raise CommandError("that link has no moves to review: share the whole game, and quote it")
    report = Report(game.positions, game.moves)
    run_to_end(report.run())
    print(json.dumps(_as_json(report, game.won)) if args.json else _as_text(report, game.won))
    return 0


def _as_json(report: Report, won: bool) -> dict[str, object]:
    fields = ("at", "played", "better", "theme", "card")
    return {
        "moves": len(report.moves),
        "won": won,
        "mistakes": [{key: getattr(m, key) for key in fields} for m in report.mistakes or ()],
        "strengths": [strength._asdict() for strength in report.strengths],
        "standing": [(at, round(standing, 2)) for at, standing in report.graph],
    }


def _as_text(report: Report, won: bool) -> str:
    mistakes = [_mistake(mistake) for mistake in report.mistakes or ()]
    praise = [_STRENGTHS[found.kind].format_map(found._asdict()) for found in report.strengths]
    parts = [
        f"{'Won' if won else 'Not won'}. Moves: {len(report.moves)}.",
        *(mistakes or ["No clear mistake, by the cards that could be seen."]),
        "\n  ".join(["Done well:", *praise]) if praise else "",
    ]
    return "\n\n".join(filter(None, parts))


def _mistake(mistake: Mistake) -> str:
    lines = (
        textwrap.fill(
            " ".join(line),
            initial_indent=f"  {label}: ",
            subsequent_indent=" " * 10,
            break_on_hyphens=False,
        )
        for label, line in (("played", mistake.played), ("better", mistake.better))
    )
    what = _THEMES[mistake.theme].format(card=mistake.card)
    return "\n".join([f"From move {mistake.at + 1}: {what}.", *lines])
