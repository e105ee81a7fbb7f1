"""The grading players have their own fast form of the rules. It is held to lucas.rules here."""

from hypothesis import given

from lucas.players.short_sighted.table import table_of
from lucas.players.short_sighted.weights import CostWeights
from lucas.rules.effects import shifts
from lucas.rules.legality import (
    is_safe_home,
    pile_takes,
    replay,
    run_length,
    runs_move_as_one,
    targets,
)
from lucas.rules.moves import HOME, WASTE
from lucas.rules.runs import spare_piles_needed
from support.strategies import positions, seeded


def steps_by_the_rules(position):
    """Every move of a card or a run, as its source, target and count."""
    for source in position.sources:
        cards = position.cards_at(source)
        yield from ((source, target, 1) for target in targets(position, source))
        for count in range(2, 1 + run_length(cards) * (source != WASTE)):
            for target in position.piles:
                room = spare_piles_needed(count) <= len(spare_piles(position, target))
                if (room or runs_move_as_one(position)) and pile_takes(
                    position, target, cards[-count]
                ):
                    yield source, target, count


def spare_piles(position, target):
    return [pile for pile in position.piles if not position.tableau[pile] and pile != target]


def is_left_out(position, source, target, count):
    """By design, only the last empty pile is tried, and not for a whole pile or part of a run."""
    if target == HOME or position.tableau[target]:
        return False
    cards = position.cards_at(source)
    whole_pile = source != WASTE and count == len(cards)
    part_of_run = count not in (1, run_length(cards))
    return whole_pile or part_of_run or any(pile > target for pile in spare_piles(position, target))


def after_safe_steps(position):
    """Players take safe steps before they look at others. Each must be the first that is safe.

    They do not think of keeping a card back to delay a refill, so the stock is left out of that.
    """
    while True:
        tops = {source: position.cards_at(source)[-1:] for source in position.sources}
        visible = position._replace(stock=())
        safe = [source for source, top in tops.items() if top and is_safe_home(visible, *top)]
        table = table_of(position, CostWeights())
        step = table.safe_step()
        assert (step and step[1:]) == ((safe[0], HOME, 1) if safe else None)
        if not step:
            return position, table
        position = replay(position, table.single_moves(*step[1:]))


@seeded(400)
@given(positions)
def test_the_players_have_the_same_moves_as_the_rules(start):
    position, table = after_safe_steps(start)
    steps = [step[1:] for step in table.steps()]
    wanted = [step for step in steps_by_the_rules(position) if not is_left_out(position, *step)]
    assert sorted(steps) == sorted(wanted)
    for source, target, count in steps:
        after = replay(position, table.single_moves(source, target, count))
        cards = position.cards_at(source)
        refill = shifts(position, table.single_moves(source, target, count)[0])[1:]
        assert after.cards_at(source) == (refill[0].cards if refill else cards[:-count])
        assert target == HOME or after.tableau[target] == position.tableau[target] + cards[-count:]
