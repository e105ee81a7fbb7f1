"""The catalogue's files: one character a deal, from deal 1, in lines of a hundred."""

import pkgutil
from functools import cache

from lucas.variants import find_variant

GRADES = ("easy", "medium", "hard", "expert")

# A proved deal is marked with its grade.
GRADE_MARKS = "emhx"
LOST = "-"
UNKNOWN = "?"

_LINE = 100


def encode_marks(marks: str) -> str:
    return "".join(marks[start : start + _LINE] + "\n" for start in range(0, len(marks), _LINE))


def decode_marks(text: str) -> str:
    return "".join(text.split())


@cache
def shipped_marks(variant: str) -> str:
    """Every deal's mark. Deal N is at index N - 1."""
    return decode_marks(read_data("lucas.catalogue", variant))


def read_data(package: str, variant: str) -> str:
    """A package's file for this variant. The page imports from a zip, so there is no path."""
    name = f"{find_variant(variant).name}.txt"
    data = pkgutil.get_data(package, name)
    if data is None:
        raise FileNotFoundError(f"{package} cannot load {name}")
    return data.decode("ascii")
