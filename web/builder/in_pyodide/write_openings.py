"""Asks the packed engine for the opening views that a new player sees while Python starts."""

import sys
from pathlib import Path


def main() -> None:
    sys.path.insert(0, "/job/engine.whl")
    from lucas import api

    Path("out/openings.json").write_text(api.openings(), "utf-8")
