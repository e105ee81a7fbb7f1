"""The catalogue's files: one character a deal, from deal 1, in lines of a hundred."""

import pkgutil
from functools import cache
from typing import Literal, get_args

from lucas.rules.variants import find_variant

Grade = Literal["easy", "medium", "hard", "expert"]
GRADES: tuple[Grade, ...] = get_args(Grade)

# A proved deal is marked with its grade.
MARK_OF_GRADE: dict[str, str] = dict(zip(GRADES, "emhx", strict=True))
# A capital marks a proved deal that a hint's search cannot win. It is never dealt at random.
UNHINTABLE_MARKS = "EMHX"
LOST = "-"
UNKNOWN = "?"

_LINE_LENGTH = 100


def encode_marks(marks: str) -> str:
    return "".join(
        marks[start : start + _LINE_LENGTH] + "\n" for start in range(0, len(marks), _LINE_LENGTH)
    )


def decode_marks(text: str) -> str:
    return "".join(text.split())


@cache
def shipped_marks(variant: str) -> str:
    """Every deal's mark, with deal N at index N - 1. Empty for a variant with no catalogue."""
    try:
        return decode_marks(read_shipped(marks_file(variant)))
    except OSError:
        return ""


def marks_file(variant: str) -> str:
    return f"{find_variant(variant).name}.txt"


def read_shipped(name: str) -> str:
    """The text of a file in this folder. In the page that is inside a zip, and has no path."""
    data = pkgutil.get_data("lucas.catalogue", name)
    if data is None:
        raise FileNotFoundError(f"the catalogue's {name} cannot be loaded")
    return data.decode("ascii")
