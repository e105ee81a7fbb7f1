"""The search has fast forms of the rules. These hold them to the rules themselves."""

from itertools import chain, pairwise
from random import Random

import pytest
from brute_force import crowded_position, space_of

from lucas.rules.cards import DECK, RANK_OF, SUITS
from lucas.rules.deals import deal
from lucas.rules.legality import (
    builds_on,
    foundation_for,
    is_safe_home,
    legal_moves,
    pile_order_matters,
    pile_takes,
    play,
    replay,
    run_length,
    runs_move_as_one,
    safe_home_move,
)
from lucas.rules.moves import DRAW, ENDS_OF, HOME, card_count
from lucas.rules.runs import carry_run, spare_piles_needed
from lucas.rules.variants import VARIANTS
from lucas.solver.tuned import can_search
from lucas.solver.tuned.codes import (
    CODE_OF,
    DRAW_STEP,
    DRAWN_SLOT,
    HOME_SLOT,
    WASTE_SLOT,
    decode_step,
    encode_cards,
    encode_foundations,
)
from lucas.solver.tuned.stacks import REFUSED, SAFE
from support.strategies import random_line, scatter


@pytest.fixture(scope="module", params=VARIANTS)
def positions(request):
    variant, rng, found = VARIANTS[request.param], Random(1), []
    for number in range(1, 61):
        piles, lowest = rng.randint(8, variant.piles), int(variant.aces_start_home)
        starts = (
            deal(number, variant.name),
            crowded_position(rng, variant),
            scatter(rng, variant.decks, lowest, piles, variant=variant),
        )
        found += [random_line(start, rng, rng.randrange(60))[1] for start in starts]
    assert variant.aces_start_home or sum(() in each.foundations for each in found) > 50
    return list(filter(can_search, found))


def cards_in(space, slots):
    order = list if space.keeps_pile_order(slots) else sorted
    piles = tuple(order(map(space.piles.cards_of, slots[: space.pile_count])))
    waste, foundations = (
        space.wastes.cards_of(slots[WASTE_SLOT]),
        space.foundations.tops[slots[HOME_SLOT]],
    )
    return piles, waste, foundations, space.stock[slots[DRAWN_SLOT] :]


def real_cards_in(position):
    order = list if pile_order_matters(position) else sorted
    piles = tuple(order(map(encode_cards, position.tableau)))
    foundations = encode_foundations(position.foundations)
    return piles, encode_cards(position.waste), foundations, encode_cards(position.stock)


def steps_from(position):
    """Each step's number of cards, the cards after it, and the moves that it is charged for."""
    space = space_of(position)
    state = space.sorted_state(list(space.start))
    tops = bytes(space.piles.top[pile] for pile in state[: space.pile_count])
    steps = [step for _, step in space.card_steps(state, tops)]
    for step in steps + [DRAW_STEP] * bool(position.stock):
        space.apply_step(slots := list(state), step)
        yield decode_step(step)[2], cards_in(space, slots), space.move_count(state, step)


def test_a_card_builds_on_the_next_code_and_no_other():
    for card in DECK:
        for under in DECK:
            assert builds_on(card, under) == (CODE_OF[under] == CODE_OF[card] + 1)


def test_the_foundations_take_the_cards_that_the_rules_say(positions):
    for position in positions:
        space = space_of(position)
        status = space.foundations.status[space.start[HOME_SLOT]]
        for card in chain(*position.tableau, position.waste, position.stock):
            card_status = status[CODE_OF[card]]
            assert (card_status != REFUSED) == (foundation_for(position, card) is not None)
            assert (card_status == SAFE) == is_safe_home(position._replace(stock=()), card)


def without_safe_cards(position):
    while move := safe_home_move(position):
        position = play(position, move)
    return position


def test_search_sends_home_exactly_the_safe_cards(positions):
    for position in positions:
        space = space_of(position)
        space.send_safe_cards_home(slots := list(space.start))
        assert cards_in(space, slots) == real_cards_in(without_safe_cards(position))


def is_charged(position, move):
    return position.variant.refills_spaces if move == DRAW else ENDS_OF[move][1] != HOME


def test_the_steps_of_one_card_are_exactly_the_legal_moves(positions):
    """Except for those that only put the piles in another order."""
    for position in positions:
        legal = {
            (real_cards_in(play(position, move)), is_charged(position, move))
            for move in legal_moves(position)
            if card_count(move) == 1
        }
        steps = {(cards, moves) for count, cards, moves in steps_from(position) if count <= 1}
        idle = {(real_cards_in(position), 1)}
        assert steps - idle == legal - idle


def carried_runs(position):
    """Card by card, the search takes only whole runs to an empty pile, and only off others."""
    if runs_move_as_one(position):
        for move in legal_moves(position):
            if card_count(move) > 1:
                yield card_count(move), real_cards_in(play(position, move)), 1
        return
    for source, pile in enumerate(position.tableau):
        for count in range(2, run_length(pile) + 1):
            for target, onto in enumerate(position.tableau):
                spare = [n for n in position.piles if not position.tableau[n] and n != target]
                if (
                    pile_takes(position, target, pile[-count])
                    and spare_piles_needed(count) <= len(spare)
                    and (onto or count == run_length(pile) < len(pile))
                ):
                    line = carry_run(source, target, count, spare)
                    yield count, real_cards_in(replay(position, line)), len(line)


def idle_results(position):
    """A whole pile that moves as one to an empty pile changes nothing, so it is left out."""
    return {real_cards_in(position)} if runs_move_as_one(position) else set()


def test_the_steps_of_several_cards_are_exactly_the_runs_that_can_be_carried(positions):
    carried = 0
    for position in positions:
        runs = set(carried_runs(position))
        steps = {step for step in steps_from(position) if step[0] > 1}
        assert steps <= runs
        assert {cards for _, cards, _ in runs - steps} <= idle_results(position)
        carried += len(runs)
    assert carried > 5


def test_a_wastes_gaps_are_the_runs_that_all_other_cards_would_leave_on_the_table():
    def runs_left(waste):
        runs = 0
        for suit in SUITS:
            ranks = [RANK_OF[card] for card in waste if card[1] == suit]
            free = [2, *(2 - ranks.count(rank) for rank in range(1, 14)), 0]
            runs += sum(max(0, here - above) for here, above in pairwise(free)) - 2
        return runs

    rng, wastes = Random(1), space_of(deal(1)).wastes
    for _ in range(100):
        waste = tuple(rng.sample(DECK * 2, rng.randrange(50)))
        counts = [runs_left(waste[:depth]) for depth in range(len(waste) + 1)]
        number = wastes.number_of(encode_cards(waste))
        assert (wastes.gaps[number], wastes.most_gaps[number]) == (counts[-1], max(counts))
