"""Asks the packed engine for what the pages show without it: opening views, and its figures."""

import json
import sys

# The game in the site's pictures: deal 1, some way in.
SHOWPIECE = """6-f 9-f 4-1 d w-2 4-2 d w-f d d d w-f d d w-12 d d w-10 d d d w-f 5-f d d d w-f d d d
w-f 10-f d 10-f 10-f d d w-12 d w-3 d w-f 4-f 7-f 9-4 9-f d d d w-5 d d d w-9 d"""


def main() -> None:
    sys.path.insert(0, "/job/engine.whl")
    from lucas import api, catalogue, deal, replay
    from lucas.api.modes import Playing
    from lucas.api.view import view_of
    from lucas.playing.attempt import new_attempt
    from lucas.playing.origin import Origin
    from lucas.rules.variants import VARIANTS

    showpiece = new_attempt(Origin(replay(deal(1), SHOWPIECE.split()), None, None), "showpiece", 0)
    view = view_of(showpiece, Playing())
    table = {"places": view["places"], "piles": view["piles"], "foundations": view["foundations"]}
    answers = {
        "openings": api.openings(),
        "surveys": json.dumps({variant: catalogue.summary(variant) for variant in VARIANTS}),
        "showpiece": json.dumps(table),
    }
    for name, answer in answers.items():
        with open(f"out/{name}.json", "wb") as file:  # noqa: PTH123 - pathlib is trimmed away
            file.write(answer.encode())
