"""Runs the packed engine to get what the pages show before it starts, or without it."""

import json
import sys

# The game in the site's pictures: these moves, from deal 1.
SAMPLE_MOVES = """6-f 9-f 4-1 d w-2 4-2 d w-f d d d w-f d d w-12 d d w-10 d d d w-f 5-f d d d w-f
d d d w-f 10-f d 10-f 10-f d d w-12 d w-3 d w-f 4-f 7-f 9-4 9-f d d d w-5 d d d w-9 d"""


def main() -> None:
    sys.path.insert(0, "/job/engine.whl")
    from lucas import api, catalogue, deal, encode_position, replay
    from lucas.rules.variants import VARIANTS

    openings = api.openings()
    position = encode_position(replay(deal(1), SAMPLE_MOVES.split()))
    for request in ({"do": "open"}, {"do": "link", "link": f"#position={json.dumps(position)}"}):
        reply = json.loads(api.handle(json.dumps(request | {"now": 0, "seed": 1})))
        if "error" in reply:
            raise RuntimeError(f"The engine refused {request}: {reply['error']}")
    results = {
        "openings": openings,
        "catalogue_summaries": json.dumps({name: catalogue.summary(name) for name in VARIANTS}),
        "sample_view": json.dumps(reply["view"]),
    }
    for name, result in results.items():
        with open(f"out/{name}.json", "wb") as file:  # noqa: PTH123 - pathlib is trimmed away
            file.write(result.encode())
