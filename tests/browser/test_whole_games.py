import pytest

from lucas.rules.deals import deal
from lucas.rules.moves import DRAW
from lucas.solver import solve
from support.player import DESKTOP, PHONE, ends_of, places_of


@pytest.mark.parametrize(("device", "variant"), [(PHONE, "two-deck"), (DESKTOP, "one-deck")])
def test_a_whole_game_by_tapping_and_dragging(join, device, variant):
    player = join(device).visit(f"#deal=7&variant={variant}")
    assert player.table == places_of(deal(7, variant))
    for move in solve(deal(7, variant)).moves:
        if player.state == "won":
            break
        if move.endswith("f"):
            before = player.moves
            player.tap(ends_of(move)[0])
            player.wait_for_more_moves(before)
        else:
            player.play(move)
    assert player.state == "won" and player.saved.game.won
    assert player.table == places_of(player.saved.game.position)
    player.wait_for_text("#ending", "without help")
    player.press("Deal again")
    player.wait_for_state("playing")
    assert player.saved.origin.start.variant.name == variant


def test_following_hints_wins(join):
    player = join(PHONE).visit("#deal=7&variant=one-deck")
    while player.state != "won":
        move = player.hint()
        assert "Winning hint" in player.page.inner_text("#message")
        player.play(move)
    player.wait_for_text("#ending", "with help")


def test_a_whole_game_by_keyboard_alone(join):
    player = join().visit("#deal=7&variant=one-deck")
    keys, stops = player.page.keyboard, ["f", *map(str, range(1, 14)), "w", "stock"]

    def focused():
        return player.page.evaluate("document.activeElement.dataset.stop")

    for _ in range(24):
        if not focused():
            keys.press("Tab")
    here = stops.index(focused())
    for count, move in enumerate(solve(deal(7, "one-deck")).moves, 1):
        for stop in [] if move == DRAW else move.split("-"):
            ahead = (stops.index(stop) - here) % len(stops)
            for _ in range(min(ahead, len(stops) - ahead)):
                keys.press("ArrowRight" if ahead <= len(stops) // 2 else "ArrowLeft")
            here = stops.index(stop)
            keys.press("Space")
        if move == DRAW:
            keys.press("d")
        player.wait_for_more_moves(count - 1)
        if player.state == "won":
            break
    player.wait_for_text("#announcer", "You won")
    player.page.locator("#ending h2:focus").wait_for()
    keys.press("Tab")
    keys.press("Enter")
    player.wait_for_state("playing")
    assert focused()
