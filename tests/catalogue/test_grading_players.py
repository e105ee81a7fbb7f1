"""The simulated players behind the grades."""

import random
from itertools import accumulate

import pytest

from lucas.coach.traces import before_new_card
from lucas.players.panels import GRADING_CONFIGS, PANELS, grade_position
from lucas.players.short_sighted.player import play_game
from lucas.players.short_sighted.stacks import CODE_OF, EMPTY
from lucas.players.short_sighted.table import table_of
from lucas.players.short_sighted.weights import CostWeights
from lucas.playing.gestures import carry_of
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


def until_unseen(start, line, seen):
    """The line up to and including the move that shows more than this many cards of the stock."""
    shown = (len(start.stock) - len(p.stock) for p in accumulate(line, play, initial=start))
    return line[: next(made for made, count in enumerate(shown) if count > seen)]


@pytest.mark.parametrize("variant", [*VARIANTS, THREE_DECKS.name])
def test_each_step_is_legal_and_leads_where_the_player_thinks(variant, monkeypatch):
    monkeypatch.setitem(VARIANTS, THREE_DECKS.name, THREE_DECKS)
    longest = 0
    for position in positions_in_play(variant):
        table = table_of(position, WEIGHTS)
        safe = table.safe_step()
        for change, source, target, count in [safe] if safe else table.steps():
            imagined = table.after(source, target, count)
            line = table.single_moves(source, target, count)
            real = table_of(before_new_card(position, line), WEIGHTS)
            assert [stack.key for stack in imagined.stacks] == [stack.key for stack in real.stacks]
            assert imagined.lowest_tops == real.lowest_tops
            assert sorted(imagined.other_tops) == sorted(real.other_tops)
            assert real.disorder() == cost_from_scratch(real)
            early = WEIGHTS.early_home if target == HOME and not safe else 0
            assert change == cost_from_scratch(real) - cost_from_scratch(table) - early
            longest = max(longest, count)
    assert longest >= {"two-deck": 4, "one-deck": 4, "fortunes-favor": 1}.get(variant, 2)


@pytest.mark.parametrize("variant", VARIANTS)
def test_new_cards_land_where_the_rules_put_them(variant):
    position = deal(1, variant)
    stock = [CODE_OF[card] for card in position.stock]
    for move in play_game(position, PANELS["medium"][0]):
        before, position = position, play(position, move)
        if position.stock != before.stock:
            table = table_of(before, WEIGHTS)
            imagined = (table if move == DRAW else table.after(*carry_of(move))).with_new_cards(
                stock
            )
            real = table_of(position, WEIGHTS)
            assert [stack.key for stack in imagined.stacks] == [stack.key for stack in real.stacks]
            assert imagined.setting.stock_size == len(position.stock)
    assert not position.stock


def test_a_waste_is_not_taken_for_a_pile():
    position = deal(1)
    (card, *_), *others = position.tableau
    in_pile = table_of(position._replace(tableau=((card,), *others)), WEIGHTS)
    in_waste = table_of(position._replace(tableau=((), *others), waste=(card,)), WEIGHTS)
    assert in_waste.stack_at(WASTE).card == in_pile.stacks[0].card
    assert in_waste.key() != in_pile.key()


@pytest.mark.parametrize("variant", ["two-deck", "fortunes-favor", "blockade", "josephine"])
@pytest.mark.parametrize("panel", ["easy", "medium"])
def test_shuffling_the_unseen_cards_never_changes_a_move(variant, panel):
    rng = random.Random(1)
    for number, player in enumerate(GRADING_CONFIGS[VARIANTS[variant]].panels[panel], 1):
        start, seen = deal(number, variant), rng.randrange(25)
        unseen = rng.sample(start.stock[seen:], len(start.stock) - seen)
        line = play_game(start, player)
        other = play_game(start._replace(stock=(*start.stock[:seen], *unseen)), player)
        assert until_unseen(start, line, seen) == until_unseen(start, other, seen)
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
