"""What is said about a solved puzzle is true of its solution, by a plain replay."""

from collections import Counter
from itertools import accumulate
from typing import NamedTuple, get_args

from lucas.puzzles.collection import find_puzzle
from lucas.puzzles.ideas import IdeaKind, idea_of
from lucas.rules.legality import cards_wanted_home, play
from lucas.rules.moves import ENDS_OF, HOME


class Made(NamedTuple):
    card: str
    # The card that it is put on, "home" or "space".
    to: str
    # The card that it lay on, if any.
    off: str
    into_emptied_pile: bool
    wanted_home: set[str]


def moves_made(start, line):
    for before, move in zip(accumulate(line, play, initial=start), line, strict=False):
        source, target = ENDS_OF[move]
        off, card = ("", *before.cards_at(source))[-2:]
        to = "home" if target == HOME else ("space", *before.tableau[target])[-1]
        emptied = to == "space" and bool(start.tableau[target])
        yield Made(card, to, off, emptied, cards_wanted_home(before))


def is_true(idea, made):
    kind, card, other = idea
    for index, move in enumerate(made):
        earlier, builds = made[:index], move.to == other
        facts = {
            "hold_back": builds and other in move.wanted_home,
            "borrow_space": builds and not move.off and (card, "space") in [m[:2] for m in earlier],
            "room_to_free": (other, "space", card, True) in [m[:4] for m in earlier],
            "make_room": move.into_emptied_pile,
            "uncover_parent": builds and any(m.off == other for m in earlier),
            "parent_first": builds and any(m.card == other for m in earlier),
            "dig": move.to == "home" and any((m.card, m.off) == (other, card) for m in earlier),
            "clear_pile": not move.off and all(m.to != "space" for m in made),
        }
        if move.card == card and facts[kind]:
            return True
    return False


def test_every_sampled_puzzle_has_an_idea_that_is_true_of_its_solution():
    kinds = Counter()
    for number in range(1, 151):
        puzzle = find_puzzle(number)
        start = puzzle.position()
        idea = idea_of(start, puzzle.solution)
        assert is_true(idea, list(moves_made(start, puzzle.solution))), (number, idea)
        kinds[idea.kind] += 1
    assert set(kinds) == set(get_args(IdeaKind))
