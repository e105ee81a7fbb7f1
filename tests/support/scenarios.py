"""Each feature, used once from end to end, by a player of any style in any game.

A scenario starts on a new, untouched deal of its game, which `line` wins.
"""

import json
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from lucas.api.view import PLACE_OF_NAME
from lucas.catalogue import pick_deal
from lucas.daily import daily_deal
from lucas.playing.automatic import safe_line
from lucas.playing.gestures import Carry, carry_of, drop_line, movable_count, tap_line, tap_target
from lucas.playing.origin import numbered
from lucas.playing.routine import routine_line
from lucas.puzzles.collection import find_puzzle
from lucas.rules.deals import deal
from lucas.rules.legality import play, replay
from lucas.rules.moves import DRAW, HOME, WASTE
from lucas.rules.notation import parse_date
from lucas.solver import solve
from lucas.stored.links import encode_game_link, encode_position_link
from support.coaching import careless_game
from support.play_styles import Style
from support.player import centre_of_element

SCENARIOS = {}


class Deal(NamedTuple):
    variant: str
    number: int
    line: tuple[str, ...]

    @property
    def link(self):
        return f"#deal={self.number}&variant={self.variant}"

    @property
    def positions(self):
        return list(accumulate(self.line, play, initial=deal(self.number, self.variant)))

    def first_run(self):
        """The moves made when a run can first go to another pile, and that run's `Carry`."""
        return next(
            (made, Carry(source, target, count))
            for made, position in enumerate(self.positions)
            for source in range(len(position.tableau))
            if (count := movable_count(position, source)) > 1
            and (target := tap_target(position, source, count)) not in (None, HOME)
        )


@cache
def easy_deal(variant, seed=1):
    number = pick_deal(variant, "easy", (), seed)
    return Deal(variant, number, solve(deal(number, variant)).moves)


def scenario(function):
    SCENARIOS[function.__name__] = function
    return function


def place_name(place):
    return "waste" if place == WASTE else "f1" if place == HOME else str(place + 1)


def made_moves(hand):
    game = hand.game
    return tuple(move for move, _ in game.steps[: game.cursor])


def card_point(hand, source, count=1):
    return hand.player.card_point(place_name(source), count)


def make_moves(hand, moves, position=None):
    """By a tap where that makes the move, and else by a drag. No other move may be made."""
    position = position or hand.game.position
    for move in moves:
        before = hand.view["moves"]
        if move == DRAW:
            hand.tap_stock()
        else:
            source, target, count = carry_of(move)
            start = card_point(hand, source, count)
            if tap_target(position, source, count) == target and before % 3:
                hand.tap_card(start)
            else:
                hand.drag(start, hand.player.centre_of(place_name(target)))
        assert hand.view["moves"] == before + 1, (move, before, hand.view["moves"])
        position = play(position, move)
    assert hand.view["mode"] != "playing" or hand.game.position == position


def follow(hand, link):
    hand.player.follow_link(link)
    if hand.check()["hasDialog"]:
        hand.press(hand.page.locator("dialog .primary"))
    hand.player.wait_until_idle()


def go_back(hand):
    hand.page.wait_for_function("() => history.state?.open")
    hand.page.go_back()


def wait_for_mode(hand, mode):
    is_in_mode = "async (mode) => JSON.parse(await monkeySnapshot()).view.mode === mode"
    for _ in range(600):
        if hand.page.evaluate(is_in_mode, mode):
            return
        hand.player.wait_for_frames()
    raise AssertionError(f"the mode is {hand.view['mode']}, not {mode}")


def switch_on(hand, label):
    hand.press("Settings")
    control = hand.page.get_by_label(label, exact=True)
    if not control.is_visible():
        hand.press(hand.page.locator("dialog summary"), repeats=True)
    hand.press(control, repeats=True)
    assert control.is_checked()
    hand.press("Close")


def another_variant(game):
    return "limited" if game.variant == "one-deck" else "one-deck"


def choose_game(hand, variant):
    hand.press(hand.page.locator("#game-name"), hand.page.locator(f'[data-variant="{variant}"]'))
    assert hand.view["variant"] == variant


@scenario
def moves(hand, game):
    """With refills and rows, in the games that have them."""
    make_moves(hand, game.line[:8])
    hand.interrupt()
    make_moves(hand, (*game.line[8:12], DRAW, DRAW))


@scenario
def ahead_of_the_engine(hand, game):
    """Two taps on different places before the engine answers, and one while it starts."""
    position, first = next(
        (position, move)
        for position, move in zip(game.positions, game.line, strict=False)
        if move != DRAW and carry_of(move).target == HOME and len(position.stock) > 1
    )
    follow(hand, encode_position_link(position))
    points = card_point(hand, carry_of(first).source), hand.player.centre_of("stock")
    with hand.player.slow_engine():
        for point in points:
            hand.player.tap_at(*point)
    assert made_moves(hand) == (first, DRAW)
    with hand.player.visit_without_engine():
        hand.player.button("Undo").tap()
    assert made_moves(hand) == (first,)
    with hand.player.slow_engine():
        hand.player.tap("stock")
        hand.player.reload()
    assert made_moves(hand) == (first, DRAW)


@scenario
def unseen_cards(hand, game):
    """Taps that are ahead of the engine reach neither the last game nor the next deal's cards."""
    make_moves(hand, game.line[:1])
    with hand.player.slow_engine(), hand.player.rapid_taps():
        for _ in range(4):
            hand.player.button("Undo").tap()
    assert (hand.view["deal"], hand.view["moves"]) == (game.number, 0)
    with hand.player.slow_engine():
        hand.player.button("New deal").tap()
        for pile in range(10):
            hand.player.tap(place_name(pile))
    assert hand.view["deal"] != game.number and hand.view["moves"] == 0


@scenario
def another_tab(hand, game):
    """It plays the same game ahead of this tab, then plays another, and is closed."""
    make_moves(hand, game.line[:1])
    other = Style(hand.player.second_tab())
    hand.player.set_hidden(True)
    other.player.visit()
    make_moves(other, game.line[1:3])
    choose_game(other, another_variant(game))
    make_moves(other, [DRAW])
    other.check_storage()
    hand.page.bring_to_front()
    hand.player.set_hidden(False)
    hand.player.wait_for_moves(3)
    make_moves(hand, game.line[3:4])
    elsewhere = other.view["id"], made_moves(other)
    other.page.close()
    choose_game(hand, another_variant(game))
    assert (hand.view["id"], made_moves(hand)) == elsewhere
    choose_game(hand, game.variant)
    assert made_moves(hand) == game.line[:4]


@scenario
def runs(hand, game):
    """A run moves by the rules, or else by Move runs."""
    made, (source, target, count) = game.first_run()
    position = game.positions[made]
    follow(hand, encode_position_link(position))
    if not hand.view.get("runsMove"):
        switch_on(hand, "Move runs")
    hand.tap_card(card_point(hand, source, count))
    assert made_moves(hand) == tap_line(position, source, count)
    hand.interrupt()
    hand.press("Undo", repeats=True)
    assert made_moves(hand) == ()
    hand.drag(card_point(hand, source, count), hand.player.centre_of(place_name(target)))
    assert made_moves(hand) == drop_line(position, source, target, count)


@scenario
def waste_spread(hand, game):
    make_moves(hand, [DRAW] * 4)
    hand.press(hand.page.locator("#waste-button"))
    assert hand.check()["hasDialog"]
    go_back(hand)
    hand.page.locator("dialog").wait_for(state="detached")
    assert made_moves(hand) == (DRAW,) * 4


@scenario
def safe_cards(hand, game):
    position = next(each for each in game.positions if safe_line(each))
    follow(hand, encode_position_link(position))
    hand.tap_card(centre_of_element(hand.page.locator('[data-pile="f1"]')))
    assert made_moves(hand) == safe_line(position)
    hand.press("Undo", repeats=True)
    switch_on(hand, "Send safe cards home")
    assert made_moves(hand) == safe_line(position)
    hand.interrupt()


@scenario
def finish(hand, game):
    position = next(each for each in game.positions if not each.stock and routine_line(each))
    follow(hand, encode_position_link(position))
    hand.press("Finish")
    won = hand.view["id"]
    hand.page.locator("#end-panel").wait_for()
    hand.interrupt()
    assert (hand.view["id"], hand.view["state"]) == (won, "won")


@scenario
def hint(hand, game):
    make_moves(hand, game.line[:1])
    hand.press("Hint")
    hand.page.locator('[data-hint="from"]').wait_for(state="attached")
    hand.page.locator("#message", has_text="Still looking").wait_for(state="detached")
    assert (hand.view["moves"], hand.view["helped"]) == (1, True)
    hand.interrupt()
    assert hand.view["helped"]
    make_moves(hand, game.line[1:2])


@scenario
def watch(hand, game):
    with hand.player.paused_timers():
        hand.press("More", "Watch the coach finish")
        hand.player.wait_for_more_moves(0)
        hand.press("Pause")
        assert hand.find("Play").is_visible()
        before = hand.view["moves"]
        hand.press("Step", repeats=True)
        hand.player.wait_for_more_moves(before)
        before = made_moves(hand)
        hand.press("Take over")
    assert (hand.view["mode"], made_moves(hand)) == ("playing", before)
    hand.interrupt()


@scenario
def undo_and_redo(hand, game):
    make_moves(hand, game.line[:4])
    hand.press("Undo", "Undo", "Redo", repeats=True)
    assert made_moves(hand) == game.line[:3]
    hand.interrupt()
    for name, count in (("Undo", 0), ("Redo", 4)):
        with hand.player.paused_timers():
            box = hand.find(name).bounding_box()
            hand.player.pointer_down((box["x"] + 9, box["y"] + 9))
            for _ in range(8):
                hand.player.advance_time(900)
                hand.check()
            hand.player.pointer_up()
        assert (hand.view["deal"], made_moves(hand)) == (game.number, game.line[:count])


@scenario
def restart_and_other_attempts(hand, game):
    attempt = game.line[: next(at for at, move in enumerate(game.line, 1) if move != DRAW)]
    make_moves(hand, attempt)
    hand.press("Restart")
    assert hand.view["moves"] == 0
    make_moves(hand, [DRAW] * len(attempt))
    hand.interrupt()
    hand.press("More", "Other attempts", hand.page.locator("dialog .option").last)
    hand.press(hand.page.locator('[data-action="playOn"]'))
    assert (hand.view["mode"], made_moves(hand)) == ("playing", attempt)
    assert not hand.view["helped"]


@scenario
def new_deal(hand, game):
    make_moves(hand, game.line[:2])
    hand.press("New deal")
    assert hand.view["deal"] != game.number and hand.view["moves"] == 0
    hand.interrupt()
    hand.press("Undo", repeats=True)
    assert (hand.view["deal"], made_moves(hand)) == (game.number, game.line[:2])
    hand.press("New deal", "Back to last game")
    assert (hand.view["deal"], made_moves(hand)) == (game.number, game.line[:2])


@scenario
def changing_game(hand, game):
    make_moves(hand, game.line[:2])
    choose_game(hand, another_variant(game))
    hand.interrupt()
    choose_game(hand, game.variant)
    assert (hand.view["deal"], made_moves(hand)) == (game.number, game.line[:2])


@scenario
def daily(hand, game):
    hand.press("More", "Daily deal", "Play today\N{RIGHT SINGLE QUOTATION MARK}s deal")
    view = hand.view
    assert view["deal"] == daily_deal(parse_date(view["daily"]), game.variant)
    make_moves(hand, [DRAW])
    hand.press("New deal")
    hand.interrupt()
    hand.press("More", "Daily deal", hand.page.locator('.calendar [aria-current="date"]'))
    assert (hand.view["id"], hand.view["moves"]) == (view["id"], view["moves"] + 1)


@scenario
def review(hand, game):
    """Of a shared game, with Try again and Play on."""
    make_moves(hand, game.line[:1])
    numbers = (pick_deal(game.variant, "expert", (), seed) for seed in range(100))
    number = next(each for each in numbers if not careless_game(each, game.variant).won)
    lost = careless_game(number, game.variant)
    follow(hand, encode_game_link(numbered(number, game.variant), lost))
    try_again = hand.page.locator('[data-action="tryAgain"]:visible')
    hand.press(hand.page.locator('[data-action="next"]'), repeats=True)
    hand.press(try_again)
    assert hand.view["mode"] == "trying"
    source = next(place for place, plays in hand.view["plays"].items() if plays[0]["tap"])
    hand.tap_card(card_point(hand, PLACE_OF_NAME[source]))
    assert hand.view["moves"] == 1
    go_back(hand)
    wait_for_mode(hand, "playing")
    assert made_moves(hand) == game.line[:1]
    hand.press("More", "Review this game")
    hand.press("Previous move", repeats=True)
    hand.press(hand.page.locator('[data-action="playOn"]'))
    assert (hand.view["mode"], hand.view["deal"], hand.view["moves"]) == ("playing", game.number, 0)
    hand.interrupt()


@scenario
def puzzle(hand, game):
    make_moves(hand, game.line[:2])
    follow(hand, "#puzzle=1")
    found = find_puzzle(1)
    make_moves(hand, found.solution, found.position())
    assert hand.view["exercise"]["stars"] > 0
    go_back(hand)
    wait_for_mode(hand, "playing")
    hand.interrupt()
    assert (hand.view["deal"], made_moves(hand)) == (game.number, game.line[:2])


@scenario
def records(hand, game):
    """Continue, from another game's table. The continued game is the one that keeps its place."""
    make_moves(hand, game.line[:2])
    continued = hand.view["id"]
    hand.press("New deal")
    make_moves(hand, [DRAW])
    choose_game(hand, another_variant(game))
    hand.press("More", "Records", hand.page.locator(f'dialog [data-choice="{game.variant}"]'))
    given_up = hand.page.locator('.past-games [data-outcome="givenUp"]').first
    hand.press(given_up.get_by_role("button", name="Continue"))
    assert (hand.view["id"], made_moves(hand)) == (continued, game.line[:2])
    hand.interrupt()
    choose_game(hand, another_variant(game))
    choose_game(hand, game.variant)
    assert hand.view["id"] == continued


@scenario
def links(hand, game):
    make_moves(hand, game.line[:3])
    shared = []
    hand.press("More", "Share")
    for option in hand.page.locator("dialog .option").all():
        hand.press(option)
        shared.append("#" + hand.page.input_value("dialog input").split("#")[1])
    hand.press("Close")
    _, layout, whole_game = shared
    follow(hand, whole_game)
    assert (hand.view["mode"], hand.view["length"]) == ("reviewing", 3)
    hand.press("Close review")
    follow(hand, layout)
    assert hand.game.position == replay(deal(game.number, game.variant), game.line[:3])
    follow(hand, f"#deal=77&variant={game.variant}&beat=194m412s")
    hand.player.wait_for_text("#message-area", "194")
    make_moves(hand, [DRAW])
    hand.interrupt()


@scenario
def export_and_import(hand, game):
    make_moves(hand, game.line[:2])
    hand.check_storage()
    downloads = []
    hand.page.on("download", lambda download: downloads.append(download))
    hand.press("More", "Records")
    with hand.page.expect_download() as download:
        hand.press("Export")
    hand.player.wait_for_text(".transfer-outcome", "Exported")
    file = download.value.path()
    assert {save["id"] for save in json.loads(file.read_bytes())["games"]} >= hand.played_games
    row = hand.page.locator(".past-games li").first
    hand.press(row.get_by_role("button", name="Delete"), row.locator(".primary"))
    assert len(hand.played_games - hand.stored_games()) <= 1
    hand.page.set_input_files("input[type=file]", file)
    hand.player.wait_for_text(".transfer-outcome", "mported")
    hand.press("Close")
    assert len(downloads) == 1
    assert made_moves(hand) == game.line[:2]
    hand.interrupt()
