"""Every screen of the game, in any language.

A tour starts at an untouched deal, and yields a name while each of its screens is on show. To add
screens, write a tour under `@tour`, and find its buttons by class and not by their words.
"""

from lucas.playing.origin import numbered
from lucas.puzzles.collection import find_puzzle
from lucas.rules.deals import deal
from lucas.stored.links import encode_game_link
from support.coaching import careless_game
from support.player import ends_of
from support.positions import SLIP, nearly_won, one_slip, shuttling, stuck, with_idle

TOURS = []

CLEAR_AWAY = """() => {
  for (const close of [...document.querySelectorAll(".tool-close")].reverse()) close.click();
  document.querySelector(".tool-deal").click();
}"""


def tour(function):
    TOURS.append(function)
    return function


def screens(player, tours=TOURS):
    for each in tours:
        player.page.evaluate(CLEAR_AWAY)
        player.settle()
        for name in each(player):
            player.settle()
            yield name


def press(player, *selectors):
    """Presses by script, so that it takes no waiting for what has just appeared."""
    for selector in selectors:
        player.page.locator(selector).first.dispatch_event("click")
        player.settle()


def choose(player, icon):
    press(player, ".tool-more", f"dialog .tool-{icon}")


def lay(player, position):
    player.follow_position(position)
    player.settle()


def play(player, *moves):
    for move in moves:
        player.tap("stock") if move == "d" else player.drag(*ends_of(move))
        player.settle()


def wait_for(player, selector):
    player.page.locator(selector).first.wait_for()


@tour
def messages(player):
    player.follow("#deal=769&variant=forty-thieves")
    play(player, "d")
    yield "a long name"
    press(player, ".tool-deal")
    wait_for(player, "#message button")
    yield "the way back to the last game"
    lay(player, with_idle("9H 7H", "TH", waste="KH", stock="8H 6H"))
    play(player, "1-2")
    yield "a refusal"
    player.down(player.point("1"))
    wait_for(player, ".caption")
    yield "a card held"
    player.up()
    player.follow("#deal=0")
    wait_for(player, ".notice")
    yield "a bad link"


@tour
def hints(player):
    lay(player, one_slip())
    press(player, ".tool-hint")
    wait_for(player, "[data-hint]")
    yield "a hint"
    play(player, SLIP, "d")
    press(player, ".tool-hint")
    wait_for(player, ".notice .primary")
    yield "a lost game"
    press(player, ".notice .primary")
    wait_for(player, "#arrows .bad")
    yield "the move that lost"


@tour
def dead_ends(player):
    lay(player, shuttling())
    yield "no way forward"
    lay(player, stuck())
    yield "stuck"


@tour
def review_and_watch(player):
    lay(player, one_slip())
    play(player, SLIP, "d")
    choose(player, "search")
    wait_for(player, ".review .tool-flag:enabled")
    yield "a review"
    press(player, ".review .tool-flag")
    yield "the turning point"
    press(player, ".bar-close", ".tool-restart")
    choose(player, "play")
    wait_for(player, "#message p")
    press(player, ".watch .tool-pause")
    yield "watching the solver"


@tour
def report(player):
    player.follow(encode_game_link(numbered(2, "one-deck"), careless_game(2, "one-deck")))
    press(player, ".review .words .primary")
    player.page.locator("dialog progress[data-done]").wait_for(state="attached")
    yield "a report"
    press(player, ".mistakes .primary")
    wait_for(player, ".trying p")
    yield "trying again"


@tour
def learning(player):
    player.follow("#puzzle=12")
    wait_for(player, ".exercise p")
    yield "a puzzle"
    press(player, ".tool-hint")
    yield "a puzzle's clue"
    player.down(player.point("1"))
    wait_for(player, ".caption")
    yield "a card held in a puzzle"
    player.up()
    choose(player, "help")
    press(player, "dialog .button")
    yield "a lesson"
    player.follow("#lesson=1")
    play(player, "7-5")
    yield "a slip in a lesson"
    player.follow("#puzzle=1")
    play(player, "d", *find_puzzle(1).solution)
    yield "a puzzle solved over par"
    player.follow("#deal=5&beat=1194m4120sh")
    wait_for(player, ".notice")
    yield "a challenge"


@tour
def a_win(player):
    lay(player, nearly_won())
    wait_for(player, "#moment button")
    yield "Finish on offer"
    press(player, "#moment button")
    wait_for(player, "#ending")
    yield "won"


@tour
def dialogs(player):
    lay(player, deal(7))
    play(player, "d")
    for opener in (".tool-down", ".tool-settings", "#browse", ".tool-more"):
        press(player, opener)
        yield f"the dialog of {opener}"
    for icon in ("calendar", "puzzle", "chart", "share", "help", "keys"):
        choose(player, icon)
        yield f"the dialog of .tool-{icon}"
