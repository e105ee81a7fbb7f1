"""Every screen of the game, in any language.

A tour starts at an untouched deal, and yields a name while each of its screens is on show. To add
screens, write a tour under `@tour`, and find its buttons by class and not by their words.
"""

from lucas.playing.origin import numbered
from lucas.puzzles.collection import find_puzzle
from lucas.rules.deals import deal
from lucas.rules.legality import replay
from lucas.stored.links import encode_game_link
from support.coaching import careless_game
from support.player import move_places
from support.positions import SLIP, back_and_forth, nearly_won, one_slip, with_idle

TOURS = []

CLOSE_ALL_AND_DEAL = """() => {
  for (const close of [...document.querySelectorAll(".tool-close")].reverse()) close.click();
  document.querySelector(".tool-deal").click();
}"""


def tour(function):
    TOURS.append(function)
    return function


def screens(player, tours=TOURS):
    for each in tours:
        player.page.evaluate(CLOSE_ALL_AND_DEAL)
        player.wait_until_idle()
        for name in each(player):
            player.wait_until_idle()
            yield name


def press(player, *selectors):
    """Clicks by script, which is cheaper than real input and works in any language."""
    for selector in selectors:
        player.page.locator(selector).first.dispatch_event("click")
        player.wait_until_idle()


def choose_from_more(player, icon):
    press(player, ".tool-more", f"dialog .tool-{icon}")


def play(player, *moves):
    for move in moves:
        player.tap("stock") if move == "d" else player.drag(*move_places(move))
        player.wait_until_idle()


def wait_for(player, selector):
    player.page.locator(selector).first.wait_for()


@tour
def messages(player):
    player.follow_link("#deal=769&variant=forty-thieves")
    play(player, "d")
    yield "a long name"
    press(player, ".tool-deal")
    wait_for(player, "#message button")
    yield "the offer to go back to the last game"
    player.follow_position(with_idle("9H 7H", "TH", waste="KH", stock="8H 6H"))
    play(player, "1-2")
    yield "a refusal"
    player.hold(player.centre_of("1"))
    wait_for(player, ".caption")
    yield "a card held"
    player.pointer_up()
    player.follow_link("#deal=0")
    wait_for(player, ".notice")
    yield "a bad link"


@tour
def other_games(player):
    player.follow_link("#deal=1999&variant=fortunes-favor")
    yield "a game with a long name, and its rule"
    player.follow_link("#deal=1&variant=blockade")
    yield "a game with no waste, and its rule"
    press(player, "#waste-button")
    yield "the stock of a game with no waste"


@tour
def hints(player):
    player.follow_position(replay(deal(7), ("4-9", "13-12", "13-2", "13-3", "7-2")))
    press(player, ".tool-hint")
    wait_for(player, "[data-aim]")
    yield "a hint with a plan"
    player.follow_position(one_slip())
    press(player, ".tool-hint")
    wait_for(player, "[data-hint]")
    yield "a hint"
    play(player, SLIP, "d")
    press(player, ".tool-hint")
    wait_for(player, ".notice .primary")
    yield "a lost game"
    press(player, ".notice .primary")
    wait_for(player, "#arrows .bad")
    yield "a rewind"


@tour
def dead_ends(player):
    player.follow_position(back_and_forth())
    wait_for(player, "#end-panel")
    yield "no way forward"
    press(player, "#end-panel > button")
    yield "a loss put aside"
    player.follow_link("#deal=7&variant=one-deck")
    player.play_by_script(["9-f", "1-11", *["d"] * 9])
    wait_for(player, "#end-panel .end-lines span:not(:empty)")
    yield "a loss"


@tour
def watching(player):
    player.follow_position(one_slip())
    with player.paused_timers():
        choose_from_more(player, "play")
        player.wait_for_more_moves(0)
        press(player, ".watch .tool-pause")
    yield "watching the solver"


@tour
def review(player):
    player.follow_link(encode_game_link(numbered(12, "one-deck"), careless_game(12, "one-deck")))
    player.page.locator(".review progress[data-done]").wait_for(state="attached")
    yield "a review"
    for action, name in (
        ("next", "a mistake in a review"),
        ("tryAgain", "trying again"),
        ("next", "the losing move in a review"),
        ("next", "why a game was lost"),
        ("next", "the end of a review"),
    ):
        press(player, f'.review [data-action="{action}"]')
        yield name


@tour
def learning(player):
    player.follow_link("#puzzle=12")
    wait_for(player, ".exercise h2")
    yield "a puzzle"
    press(player, ".tool-hint")
    yield "a puzzle's clue"
    player.hold(player.centre_of("1"))
    wait_for(player, ".caption")
    yield "a card held in a puzzle"
    player.pointer_up()
    choose_from_more(player, "help")
    press(player, "dialog .button")
    yield "a lesson"
    player.follow_link("#lesson=1")
    play(player, "7-5")
    yield "a wrong move in a lesson"
    player.follow_link("#puzzle=1")
    play(player, "d", *find_puzzle(1).solution)
    yield "a puzzle solved over par"
    choose_from_more(player, "puzzle")
    wait_for(player, ".puzzle-rows .stars")
    yield "the list of puzzles"
    press(player, "dialog .tool-close")
    player.follow_link("#deal=5&beat=1194m4120sh")
    wait_for(player, ".notice")
    yield "a challenge"


@tour
def a_win(player):
    player.follow_position(nearly_won())
    wait_for(player, "#context-button button")
    yield "Finish on offer"
    press(player, "#context-button button")
    wait_for(player, "#end-panel")
    yield "won"


@tour
def dialogs(player):
    player.follow_position(deal(7))
    play(player, "d")
    for opener in ("#game-name", ".tool-down", ".tool-settings", "#waste-button", ".tool-more"):
        press(player, opener)
        yield f"the dialog of {opener}"
    for icon in ("calendar", "chart", "share", "help", "info"):
        choose_from_more(player, icon)
        yield f"the dialog of .tool-{icon}"
