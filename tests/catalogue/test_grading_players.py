"""The simulated players behind the grades."""

import random

import pytest

from lucas.players.panels import PANELS, grade_position
from lucas.players.short_sighted.player import play_game
from lucas.players.short_sighted.stacks import EMPTY
from lucas.players.short_sighted.table import table_of
from lucas.players.short_sighted.weights import CostWeights
from lucas.rules.deals import deal
from lucas.rules.legality import is_won, play, replay
from lucas.rules.moves import DRAW, HOME, WASTE
from lucas.rules.variants import VARIANTS, Variant

WEIGHTS = CostWeights()
THREE_DECKS = Variant("three-decks", decks=3, piles=15, depth=3, aces_start_home=False)


def positions_in_play(variant, games=6):
    """Every seventh position of some games."""
    for number in range(1, games + 1):
        position = deal(number, variant)
        for count, move in enumerate(play_game(position, PANELS["medium"][0])):
            position = play(position, move)
            if count % 7 == 0:
                yield position


def cost_from_scratch(table):
    empties = table.stacks[:-1].count(EMPTY)
    values = [WEIGHTS.first_empty, WEIGHTS.later_empty, WEIGHTS.later_empty]
    return sum(stack.cost for stack in table.stacks) - sum(values[:empties])


def until_draw(line, draws):
    """The line up to and including this draw."""
    return line[: [index for index, move in enumerate(line) if move == DRAW][draws - 1] + 1]


@pytest.mark.parametrize("variant", [*VARIANTS, THREE_DECKS.name])
def test_each_step_is_legal_and_leads_where_the_player_thinks(variant, monkeypatch):
    monkeypatch.setitem(VARIANTS, THREE_DECKS.name, THREE_DECKS)
    longest = 0
    for position in positions_in_play(variant):
        table = table_of(position, WEIGHTS)
        safe = table.safe_step()
        for change, source, target, count in [safe] if safe else table.steps():
            imagined = table.after(source, target, count)
            real = table_of(replay(position, table.single_moves(source, target, count)), WEIGHTS)
            assert [stack.key for stack in imagined.stacks] == [stack.key for stack in real.stacks]
            assert imagined.lowest_tops == real.lowest_tops
            assert sorted(imagined.other_tops) == sorted(real.other_tops)
            assert real.disorder() == cost_from_scratch(real)
            early = WEIGHTS.early_home if target == HOME and not safe else 0
            assert change == cost_from_scratch(real) - cost_from_scratch(table) - early
            longest = max(longest, count)
    assert longest >= (4 if VARIANTS[variant].aces_start_home else 2)


def test_a_waste_is_not_taken_for_a_pile():
    position = deal(1)
    (card, *_), *others = position.tableau
    in_pile = table_of(position._replace(tableau=((card,), *others)), WEIGHTS)
    in_waste = table_of(position._replace(tableau=((), *others), waste=(card,)), WEIGHTS)
    assert in_waste.stack_at(WASTE).card == in_pile.stacks[0].card
    assert in_waste.key() != in_pile.key()


@pytest.mark.parametrize("panel", PANELS)
def test_shuffling_the_unseen_cards_never_changes_a_move(panel):
    rng = random.Random(1)
    for number, player in enumerate(PANELS[panel], 1):
        start, seen = deal(number), rng.randrange(40)
        unseen = rng.sample(start.stock[seen:], len(start.stock) - seen)
        line = play_game(start, player)
        other = play_game(start._replace(stock=(*start.stock[:seen], *unseen)), player)
        assert until_draw(line, seen + 1) == until_draw(other, seen + 1)
        assert line != other


def test_the_panels_rise_in_skill():
    starts = [deal(number) for number in range(200_001, 200_081)]
    easy, medium, hard = (
        sum(is_won(replay(s, play_game(s, panel[i % len(panel)]))) for i, s in enumerate(starts))
        for panel in PANELS.values()
    )
    assert easy + 5 < medium < hard - 5


@pytest.mark.parametrize(
    ("games", "grade"),
    [
        ("WWWW", "easy"),
        ("LWWWW", "easy"),
        ("WWWLL" + "WLWWW", "medium"),
        ("LL" + "LL" + "WWWLW", "hard"),
        ("LL" + "LWL" + "LL", "expert"),
        ("LL" + "LL" + "LL", "expert"),
    ],
)
def test_the_first_panel_to_win_four_of_five_gives_the_grade(games, grade):
    start = deal(1)
    win = grade_position(start).proof
    lines = [win if game == "W" else (DRAW,) for game in games]
    grading = grade_position(start, play=lambda position, player: lines.pop(0))
    assert grading == (grade, win if "W" in games else None)
    assert not lines
