from lucas.rules.deals import deal
from lucas.rules.legality import replay
from lucas.rules.moves import DRAW
from lucas.solver import solve
from support.player import PHONE, expected_table, move_places
from support.positions import nearly_won


def test_a_whole_game_by_tapping_and_dragging(shared_player):
    player = shared_player(PHONE).visit("#deal=7&variant=one-deck")
    assert player.table == expected_table(deal(7, "one-deck"))
    for move in solve(deal(7, "one-deck")).moves:
        if player.state == "won":
            break
        if move.endswith("f"):
            before = player.moves
            player.tap(move_places(move)[0])
            player.wait_for_more_moves(before)
        else:
            player.play(move)
    assert player.state == "won" and player.saved.game.won
    assert player.table == expected_table(player.saved.game.position)
    player.wait_for_text("#end-panel", "without help")
    player.press("Start a new deal")
    player.wait_for_state("playing")
    assert player.saved.origin.start.variant.name == "one-deck"


def test_following_hints_with_the_mouse_wins_the_end_of_a_two_deck_game(shared_player):
    line = solve(deal(7)).moves
    last_draw = max(index for index, move in enumerate(line) if move == DRAW)
    player = shared_player().open_position(replay(deal(7), line[: last_draw - 8]))
    while player.state != "won":
        move = player.ask_for_hint()
        assert "cards you can see" not in player.page.inner_text("#message")
        player.play(move)
    player.wait_for_text("#end-panel", "with help")


def test_a_whole_game_by_keyboard_alone(shared_player):
    player = shared_player().visit("#deal=7&variant=one-deck")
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
    player.page.locator("#end-panel h2:focus").wait_for()
    keys.press("Tab")
    keys.press("Enter")
    player.wait_for_state("playing")
    assert focused()


def test_a_foundation_paints_only_its_top_two_cards_until_the_win(shared_player):
    player = shared_player(PHONE).open_position(nearly_won())
    painted = player.page.locator('[data-at^="f"] > :visible')
    assert painted.count() == 16
    player.play("d", "w-f")
    player.wait_for_state("won")
    assert painted.count() == 104
    player.press("Undo")
    player.wait_for_state("playing")
    assert painted.count() == 16
    assert player.page.locator('[data-at^="f"]:not(.buried) > :visible').count() == 8
