"""Asks the packed engine for the opening views that a new player sees while Python starts."""

import sys


def main() -> None:
    sys.path.insert(0, "/job/engine.whl")
    from lucas import api

    with open("out/openings.json", "wb") as file:  # noqa: PTH123 - pathlib is trimmed away
        file.write(api.openings().encode())
