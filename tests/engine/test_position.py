"""A position is a tuple of four that also carries its variant."""

import copy
import pickle

import pytest

import lucas
from lucas.rules.variants import FORTY_THIEVES

SAME_SHAPE = FORTY_THIEVES._replace(name="same-shape")
THIEVES = lucas.deal(1, "forty-thieves")
OTHER = lucas.Position(*THIEVES, variant=SAME_SHAPE)


def test_a_variant_is_given_by_name_by_row_or_by_shape():
    assert lucas.Position(*THIEVES, variant="Forty-Thieves") == THIEVES
    assert lucas.Position(*THIEVES, variant=FORTY_THIEVES) == THIEVES
    assert lucas.Position(*OTHER) == lucas.Position._make(OTHER) == THIEVES
    with pytest.raises(lucas.FormatError, match="not a variant"):
        lucas.Position(*THIEVES, variant="three-deck")


def test_the_same_cards_in_different_variants_are_different_positions():
    assert tuple(OTHER) == tuple(THIEVES)
    assert (OTHER == THIEVES, THIEVES == OTHER) == (False, False)
    assert (OTHER != THIEVES, THIEVES != OTHER) == (True, True)
    assert len({THIEVES, OTHER, lucas.Position(*OTHER, variant=SAME_SHAPE)}) == 2


@pytest.mark.parametrize(
    "rebuild",
    [
        copy.copy,
        copy.deepcopy,
        lambda position: pickle.loads(pickle.dumps(position)),
        lambda position: position._replace(waste=()),
        lambda position: lucas.Game(position).position,
    ],
)
def test_a_copy_keeps_the_variant(rebuild):
    assert rebuild(OTHER) == OTHER and rebuild(OTHER).variant == SAME_SHAPE


def test_every_move_keeps_the_variant():
    moves = lucas.legal_moves(OTHER)
    assert len(moves) > 1
    assert {lucas.play(OTHER, move).variant for move in moves} == {SAME_SHAPE}


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        (lucas.Position(*THIEVES, variant="limited"), "10 piles, and needs 12"),
        (THIEVES._replace(foundations=((),) * 4), "4 foundations, and forty-thieves has 8"),
        (lucas.Position(THIEVES.tableau[1:], *THIEVES[1:]), "9 piles"),
        (lucas.Position(None, *THIEVES[1:]), '"tableau" must be a list'),
    ],
    ids=range(4),
)
def test_a_shape_that_does_not_fit_the_variant_is_refused(position, cause):
    with pytest.raises(lucas.FormatError, match=cause):
        lucas.legal_moves(position)
