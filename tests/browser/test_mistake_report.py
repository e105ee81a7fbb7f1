from lucas.coach.report import Report
from lucas.playing.origin import numbered
from lucas.solver.slices import run_to_end
from lucas.stored.links import encode_game_link
from support.coaching import careless_game
from support.page import Page
from support.player import PHONE, expected_table, move_places

DEAL = 2


def test_a_mistake_in_the_report_can_be_tried_again_and_changes_nothing(shared_player):
    game = careless_game(DEAL, "one-deck")
    report = Report(game.positions, game.moves)
    run_to_end(report.run())
    mistake = report.mistakes[0]
    player = shared_player(PHONE).visit("#deal=7")
    player.play("d")
    player.follow_link(encode_game_link(numbered(DEAL, "one-deck"), game))
    player.press("Report")
    player.page.locator("dialog progress[data-done]").wait_for(state="attached")
    entries = player.page.locator(".mistakes li")
    assert entries.count() == len(report.mistakes)
    assert f"Move {mistake.at + 1}" in entries.first.inner_text()

    entries.first.get_by_role("button", name="Try again").tap()
    player.wait_for_text(".trying", "Find a better play")
    player.wait_until_idle()
    assert player.table == expected_table(game.positions[mistake.at])
    assert player.page.get_attribute("[data-aim]", "data-card") == mistake.card
    player.play(*mistake.played)
    if "d" not in mistake.played:
        player.press("Check")
    player.press("Once more")
    player.wait_for_moves(0)
    player.play(*mistake.better)
    player.wait_for_text(".trying", "Well found")

    player.press("Show the answer")
    for made, move in enumerate(mistake.better, 1):
        player.page.locator('[data-hint="from"]').wait_for()
        player.wait_until_idle()
        player.tap("stock" if move == "d" else move_places(player.hinted_move())[0])
        player.wait_for_moves(made)
    player.wait_for_text(".trying", "much better table")
    player.press("Back to the review")
    player.wait_for_moves(mistake.at)
    player.press("Close review")
    player.wait_for_moves(1)
    assert (player.saved.game.moves, player.saved.helped) == (("d",), False)


def test_records_shows_the_mistakes_that_recur_and_leads_to_practice(new_player, tmp_path):
    other_device = Page()
    for number in (2, 3, 4, 5):
        other_device.ask("deal", number=str(number), variant="one-deck")
        other_device.play(*careless_game(number, "one-deck").moves)
    (tmp_path / "games.json").write_text(other_device.export())
    player = new_player(PHONE).visit("#deal=7&variant=one-deck")
    player.choose_from_more("Records")
    player.page.locator("input[type=file]").set_input_files(tmp_path / "games.json")
    player.wait_for_text(".habits + small", "Each square is a game")
    first = player.page.locator(".habits li").first
    had, games = (first.locator(squares).count() for squares in ("i[data-had]", "i"))
    assert f"In {had} of your last {games} games" in first.inner_text() and had > 1
    first.get_by_role("button", name="Practise").tap()
    player.wait_for_text(".bar", "Puzzle")


def test_a_winnable_deal_with_no_move_is_drawn_all_green(shared_player):
    player = shared_player(PHONE).visit("#deal=7")
    player.choose_from_more("Review this game")
    player.wait_for_text(".review", "winnable throughout")
    assert "--winnable: 100%" in player.page.get_attribute(".standing-area", "style")
