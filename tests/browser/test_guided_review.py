from lucas.coach.analysis import GameAnalysis
from lucas.coach.hints import Coach
from lucas.playing.gestures import drop_targets
from lucas.playing.origin import numbered
from lucas.rules.legality import replay
from lucas.slices import run_to_end
from lucas.stored.links import encode_game_link
from support.coaching import careless_game
from support.page import Page
from support.player import PHONE, expected_table
from support.positions import nearly_won

# A one-deck game with a mistake, and then a losing move.
DEAL = 12

LOWEST_CARD_EDGE = """() => Math.max(...Array.from(
  document.querySelectorAll("[data-card]"), (card) => card.getBoundingClientRect().bottom
))"""
UNDER_THE_MESSAGE = """() => {
  const { top, bottom } = document.getElementById("message").getBoundingClientRect();
  return [...document.querySelectorAll(".review :is(h2, p, button)")].filter((part) => {
    const box = part.getBoundingClientRect();
    return box.top < bottom - 1 && box.bottom > top + 1;
  }).map((part) => part.textContent);
}"""
ARROW_TIP_X = """(path) => Number(path.getAttribute("d").match(/L([\\d.]+)/)[1])"""


def marked(player, attribute):
    cards = player.page.locator(f"[{attribute}]").all()
    return {card.get_attribute("data-card") for card in cards}


def test_a_lost_game_is_walked_through_and_nothing_changes(shared_player):
    game = careless_game(DEAL, "one-deck")
    analysis = GameAnalysis(Coach(), game)
    run_to_end(analysis.run())
    mistake, losing_move = analysis.moments
    player = shared_player(PHONE).visit("#deal=7")
    player.play("d")
    player.follow_link(encode_game_link(numbered(DEAL, "one-deck"), game))
    player.page.locator(".review progress[data-done]").wait_for(state="attached")
    player.wait_for_text(".review-lead", f"Move {losing_move.at + 1} lost the game")
    assert player.moves == 0, "the cards never move unasked"

    player.press("Next")
    player.wait_for_text(".review h2", "1 of 2")
    assert player.table == expected_table(mistake.position)
    assert marked(player, "data-aim") == {mistake.finding.card}
    assert (
        player.page.evaluate(LOWEST_CARD_EDGE) <= player.page.locator("#dock").bounding_box()["y"]
    )

    assert player.page.locator("#move-tags > *").all_inner_texts() == ["Better", "You"]
    assert "You turned the stock. That covered the" in player.page.inner_text(".review-text")
    player.press("Next move")
    assert player.table == expected_table(game.positions[mistake.at + 1])
    player.press("Previous move", "Next")

    player.press("Try again")
    assert player.page.locator(".review [aria-keyshortcuts^=Arrow]").count() == 0
    assert f"Deal {DEAL}" in player.page.text_content("#deal-name")
    stuck = next(pile for pile in range(13) if not drop_targets(mistake.position, pile))
    player.tap(str(stuck + 1))
    player.wait_for_text("#message", "no place to go")
    assert player.page.evaluate(UNDER_THE_MESSAGE) == []
    player.play("d")
    player.wait_for_text(".review-lead", "Not yet")
    player.press("Try again")
    player.play(*mistake.better)
    player.wait_for_text(".review-lead", "Well found")

    with player.paused_timers():
        player.press("Show me")
        for made in range(len(mistake.better)):
            player.wait_for_text(".review-text", f"move {made + 1} of {len(mistake.better)}")
            player.finish_timers()
    assert player.table == expected_table(replay(mistake.position, mistake.better))
    player.press("Previous move")
    player.finish_timers()
    assert player.table == expected_table(replay(mistake.position, mistake.better[:-1]))
    player.press("Try again")
    player.wait_for_text(".review-lead", "Find a better play")
    assert player.page.locator("[data-hint]").count() == 0, "a try hides the answer"

    player.press("Next")
    player.wait_for_text(".review h2", "2 of 2")
    player.wait_for_text("[data-line=played]", "can never get home")
    player.press("Try again")
    player.play(*losing_move.played)
    player.wait_for_text(".review-lead", "cannot be won")
    player.press("Next")
    player.wait_for_text(".review-lead", "can never get home")
    _, position, blocked = analysis.losses[0]
    assert marked(player, "data-aim") == {blocked.card}
    holders = {position.cards_at(place)[index] for place, index in blocked.holders}
    assert marked(player, "data-holder") == holders

    player.press("Next")
    player.wait_for_moves(losing_move.at)
    player.press("Close review")
    player.wait_for_moves(1)
    assert (player.saved.game.moves, player.saved.helped) == (("d",), False)
    assert player.page.locator("[data-aim], [data-holder], #move-tags > *").count() == 0


def test_two_arrows_to_one_pile_end_apart(shared_player):
    game = "fcfxexmbzzwididazzzwczwbebexjeljlhlcklkmekgezzdgwbwxwbzwkwd"
    player = shared_player(PHONE).visit(f"#deal=14&variant=one-deck&game={game}&v=1")
    player.page.locator(".review progress[data-done]").wait_for(state="attached")
    player.press("Next")
    # The game's only moment is first found as a mistake, and then as the losing move.
    assert "The losing move" in player.page.text_content(".review-stops")
    played, better = (player.page.locator(f"#arrows .{kind}") for kind in ("bad", "good"))
    assert played.evaluate(ARROW_TIP_X) - better.evaluate(ARROW_TIP_X) > 20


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


def test_a_small_phone_on_its_side_has_the_panel_beside_the_cards(shared_player):
    player = shared_player(PHONE).visit("#deal=1")
    player.resize(568, 320)
    player.play("d")
    player.choose_from_more("Review this game")
    button = player.button("Play on from here").bounding_box()
    assert button["y"] + button["height"] <= 320
    assert button["x"] > player.centre_of("13")[0]


def test_a_won_layout_is_not_offered_to_play_on_from(shared_player):
    player = shared_player(PHONE).open_position(nearly_won())
    player.press("Finish", "Review")
    player.wait_for_text(".review", "This game was won")
    assert not player.button("Play on from here").is_visible()
    player.press("Previous move")
    player.button("Play on from here").wait_for()
