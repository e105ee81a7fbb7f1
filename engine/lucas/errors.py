"""The engine's errors. Each has a code and values, from which the page makes its own message."""

Value = str | int

_EXCERPT_LENGTH = 40
_CARD_VALUES = ("card", "onto")
_DISPLAY_SYMBOLS = str.maketrans({"T": "10", "C": "♣", "D": "♦", "H": "♥", "S": "♠"})

MESSAGES = {
    # Moves
    "stock_empty": "the stock is empty, and there is no second pass",
    "nothing_to_move": "there is no card there to move",
    "foundation_refuses": "no foundation is ready for the {card}",
    "pile_refuses": "the {card} cannot go on the {onto}: build down in the same suit",
    "one_card_at_a_time": "only the top card of a pile moves",
    "not_a_run": "only cards in sequence and of one suit move together",
    "run_too_long": "moving {count} cards takes {needed} spare empty piles, and there are {spare}",
    "stays_home": "nothing leaves a foundation",
    "not_a_target": "no card goes back to the stock or the waste",
    "no_place": "the {card} has no place to go",
    "already_alone": "the {card} already has a pile to itself",
    "nothing_safe": "no card is safe to send home",
    "not_routine": "routine moves alone are not sure to win from here",
    "too_many_moves": "a game holds at most {limit} moves",
    "no_such_pile": "there is no pile {pile}: this game has {count}",
    "wrong_mode": "that cannot be done while {mode}",
    "not_a_move": '"{text}" is not a move: write d, or FROM-TO such as 3-f or w-12',
    # Text
    "too_large": "the input is larger than {limit} characters",
    "too_deep": "the input is nested more than {limit} deep",
    "not_text": "the input is not UTF-8 or UTF-16 text",
    "not_json": "the input is not valid JSON at line {line}, column {column}",
    "file_cut_short": "the file was cut short: its end is missing",
    "empty_input": "the input is empty",
    "number_too_long": "the input holds a number of thousands of digits",
    "bad_deal_number": '"{text}" is not a deal number: use a whole number from 1 to {last}',
    "bad_puzzle_number": '"{text}" is not a puzzle: use a whole number from 1 to {last}',
    "unknown_variant": '"{text}" is not a variant: use one of {names}',
    "bad_date": '"{text}" is not a date: write it as YYYY-MM-DD',
    "ambiguous_date": '"{text}" is ambiguous: write {first} or {second}',
    # Positions
    "not_a_card": '"{text}" is not a card: write rank then suit, such as TH or 10♥',
    "not_a_position": "a position is a JSON object with a tableau",
    "missing_key": 'the key "{key}" is missing',
    "not_a_list": '"{key}" must be a list',
    "pile_count": "the tableau has {count} piles, and needs {needed}",
    "unnamed_variant": (
        'the key "variant" is missing: the tableau has {count} piles, and Lucas has {needed}'
    ),
    "pile_too_tall": "pile {pile} has {count} cards, and holds at most {limit} besides a run",
    "no_waste": "this game has no waste, so no card can lie there",
    "foundation_count": "there are {count} foundations, and a game has 4 or 8",
    "foundation_suits": "each suit needs {needed} of the foundations, and the {card}'s has {count}",
    "extra_card": "there are {count} {card}, and the game has {needed}",
    "missing_card": "the {card} is missing",
    "swapped_card": "there are {count} {card}, and the {onto} is missing",
    # Links and stored data
    "bad_link": "the link names no deal, daily, position or game",
    "link_cut_short": "the link was cut short: its end is missing",
    "unknown_link_variant": '"{text}" is not a variant here: the link may be from a newer version',
    "damaged": 'the {what} is damaged: "{key}" is missing or wrong',
    "wrong_format": "this is not a Lucas {what}",
    "newer_version": "the {what} comes from a newer version of Lucas (format {version})",
    "no_such_game": "that game is no longer in the records",
    "records_unavailable": "the records cannot be read just now",
    "not_importing": "the import was interrupted",
    "bad_history": "move {number} of the game is not legal",
}

# Only a program that uses the Python API can cause these, so the page has no text for them.
_ARGUMENT_MESSAGES = {
    "not_a_position_tuple": '"{text}" is not a Position: deal and decode_position make one',
    "variant_foundations": "there are {count} foundations, and {name} has {needed}",
    "bad_foundation": "foundation {number} must hold one suit, in order from its Ace",
    "bad_budget": '{key} must be None or a number from 0 up, not "{text}"',
    "no_dailies": "{name} has no daily deals",
    "not_a_day": '"{text}" is not a datetime.date',
}

_COUNT_WORDS = {1: "one", 2: "two", 3: "three", 4: "four"}


class LucasError(ValueError):
    """Anything the engine refuses. ``str()`` gives the cause in one line of English."""

    def __init__(self, code: str, **values: Value) -> None:
        super().__init__(code)
        self.code = code
        self.values = values

    def __str__(self) -> str:
        values = dict(self.values)
        for key in values.keys() & _CARD_VALUES:
            values[key] = str(values[key]).translate(_DISPLAY_SYMBOLS)
        if "card" in values and isinstance(count := values.get("count"), int):
            values["count"] = _COUNT_WORDS.get(count, count)
        cause = (MESSAGES | _ARGUMENT_MESSAGES)[self.code].format(**values)
        return f"game {values['game']}: {cause}" if "game" in values else cause

    def __reduce__(self) -> tuple[type["LucasError"], tuple[str], dict[str, object]]:
        return type(self), (self.code,), {"values": self.values}


class FormatError(LucasError):
    """Input that is malformed or impossible."""


class IllegalMoveError(LucasError):
    """A well-formed move that the rules forbid."""


def excerpt(value: object) -> str:
    """A short, printable, one-line quotation of bad input."""
    if isinstance(value, list | dict):
        return "[...]" if isinstance(value, list) else "{...}"
    if isinstance(value, int) and abs(value) >= 10**_EXCERPT_LENGTH:
        return "..."  # Python refuses to write out very long numbers.
    text = str(value)
    shown = "".join(char if char.isprintable() else "?" for char in text[:_EXCERPT_LENGTH])
    return shown + "..." if len(text) > _EXCERPT_LENGTH else shown
