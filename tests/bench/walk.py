"""Plays through every feature of a game by touch, as a newcomer does, and pictures each screen.

It writes the pictures, and the words on each screen, to a folder. It fails on a page error, on
text that cannot be read, and on a step that does not do what a player expects.
"""

import argparse
import re
import sys
from itertools import count
from pathlib import Path

from contact_sheet import figure, write_sheets

from lucas.catalogue import grade_of, verdict_of
from lucas.playing.dead_ends import is_back_and_forth
from lucas.playing.gestures import drop_targets
from lucas.puzzles.collection import find_puzzle
from lucas.rules.deals import deal
from lucas.rules.legality import is_stuck, legal_moves, play
from lucas.rules.moves import DRAW, card_count
from lucas.rules.variants import VARIANTS
from support.building import built_site
from support.chromium import launch_chromium, low_cpu_options
from support.coaching import careless_game
from support.languages import messages_of
from support.legibility import Size, measure
from support.player import PHONE, expected_table, move_places, open_player
from support.scenarios import easy_deal
from support.serving import serve_site

ENGLISH = messages_of("en")
STEPS = []


def step(function):
    STEPS.append(function)
    return function


class Walk:
    """One newcomer's visit."""

    def __init__(self, player, variant, size):
        self.player, self.page, self.variant, self.size = player, player.page, variant, size
        self.name = ENGLISH[f"setting.variant.{variant.name}"]
        self.deal = easy_deal(variant.name)
        self.start = self.deal.positions[0]
        self.figures, self.words, self.faults = [], [], []

    @property
    def position(self):
        return self.player.saved.game.position

    def look(self, screen):
        """Pictures the screen, and checks that its text can be read and fits this game."""
        self.player.wait_until_idle()
        faults, _ = measure(self.player, self.size)
        words = self.text("dialog") or self.text("#status, #message-area, #end-panel, #dock")
        if self.variant.deals_rows and self.name in self.text("#game-name"):
            about_others = screen in ("choosing a game", "the puzzles")
            faults += [] if about_others else re.findall(r"[^.|]*\bwaste\b[^.|]*", words)
        self.faults += [f"{screen}: {fault}" for fault in faults]
        self.words.append(f"[{screen}] {words}")
        self.figures.append(figure(screen, self.page.screenshot()))

    def text(self, selector):
        shown = self.page.locator(selector).filter(visible=True).all_inner_texts()
        return re.sub(r"\s*\n\s*", " | ", "\n".join(shown).strip())

    def offers(self, button):
        return self.player.button(button).is_visible()

    def wait_for(self, selector):
        self.page.locator(selector).first.wait_for()

    def tap_action(self, action):
        self.page.tap(f'.review [data-action="{action}"]')
        self.player.wait_until_idle()

    def open_deal(self, number):
        self.player.follow_link(f"#deal={number}&variant={self.variant.name}")
        if self.offers("Open the link"):
            self.player.press("Open the link")
        if self.player.moves:
            self.player.press("Restart")
        assert self.player.table == expected_table(deal(number, self.variant.name))

    def tap_hinted_card(self):
        """The tap must make the hinted move, whichever card of a run the hint marks."""
        before = self.player.moves
        source = self.page.get_attribute('[data-hint="from"]', "data-pile")
        cards = int(self.page.locator(f'[data-at="{source}"][data-hinted]').count())
        self.player.tap_at(*self.player.card_point(source, cards if source.isdigit() else 1))
        self.player.wait_for_more_moves(before)


@step
def first_visit(walk):
    player = walk.player
    with player.visit_without_engine():
        walk.look("first visit")
    walk.page.tap("#game-name")
    walk.wait_for(".game-record span")
    walk.look("choosing a game")
    walk.page.tap(f'dialog [data-variant="{walk.variant.name}"]')
    walk.look("the game chosen")
    assert walk.text("#game-name") == walk.name
    assert len(walk.position.tableau) == walk.variant.piles


@step
def how_to_play(walk):
    walk.player.press("More")
    walk.look("More")
    walk.player.press("How to play")
    assert walk.text(".short-rules h3") == walk.name
    walk.look("How to play")
    for summary in walk.page.locator("dialog summary").all():
        summary.tap()
    walk.look("all of How to play")
    walk.page.go_back()
    walk.page.locator("dialog").wait_for(state="detached")


@step
def taps_and_drags(walk):
    player = walk.player
    walk.open_deal(walk.deal.number)
    player.play(DRAW)
    assert player.table == expected_table(play(walk.start, DRAW))
    while len(legal_moves(walk.position)) < 2:
        player.play(DRAW)
    before, moves = walk.position, player.moves
    move = next(move for move in legal_moves(before) if move != DRAW and card_count(move) == 1)
    player.play(move)
    assert player.table == expected_table(play(before, move))
    player.press("Undo")
    assert player.table == expected_table(before)
    player.press("Redo")
    assert player.table == expected_table(play(before, move))
    player.press("Undo")
    player.tap(move_places(move)[0])
    player.wait_for_moves(moves + 1)
    stuck = next(
        pile for pile in range(walk.variant.piles) if not drop_targets(walk.position, pile)
    )
    player.tap(str(stuck + 1))
    player.wait_for_text("#message", "no place to go")
    walk.look("a card with no place")
    player.hold(player.centre_of("1"))
    walk.wait_for(".caption")
    walk.look("a card held")
    player.pointer_up()
    played = player.table
    player.press("Restart")
    assert player.table == expected_table(walk.start)
    walk.look("Restart")
    player.press("Undo")
    assert player.table == played


@step
def stock_and_waste(walk):
    player = walk.player
    player.play_by_script(
        [DRAW] * min(4 if walk.variant.deals_rows else 24, len(walk.position.stock) - 2)
    )
    walk.look("many turns of the stock")
    walk.page.tap("#waste-button")
    walk.look("unseen cards")
    copies = walk.page.locator("td[data-copies]").all_inner_texts()
    assert sum(map(int, copies)) == len(walk.position.stock)
    assert walk.page.locator(".spread li").count() == len(walk.position.waste)
    player.press("Close")


@step
def runs(walk):
    """Where runs move as one, a drag moves one. Elsewhere the page offers the setting."""
    player = walk.player
    if walk.variant.refills_spaces and not walk.variant.runs_move:
        return  # A run needs a spare empty pile, and there is none until the game is all but won.
    walk.open_deal(walk.deal.number)
    made, (pile, target, cards) = walk.deal.first_run()
    position = walk.deal.positions[made]
    player.play_by_script(walk.deal.line[:made])
    run = list(position.tableau[pile][-cards:])

    def drag():
        player.start_drag(
            player.card_point(str(pile + 1), cards), player.centre_of(str(target + 1))
        )
        player.pointer_up()
        player.wait_until_idle()

    drag()
    walk.look("a run dragged")
    if not walk.variant.runs_move:
        assert player.table == expected_table(position)
        player.press("Turn on")
        drag()
        player.change_setting("Move runs", on=False)
    assert player.table[str(target + 1)][-cards:] == run
    player.press("Undo")
    assert player.table == expected_table(position)


@step
def hints(walk):
    player = walk.player
    for may_peek in (False, True):
        player.change_setting("Hints may peek at the stock", on=may_peek)
        walk.open_deal(walk.deal.number)
        for number in range(4):
            player.press("Hint")
            walk.wait_for('[data-hint="from"]')
            assert may_peek or "From the cards you can see" in walk.text("#message")
            if number % 3 == 0:
                walk.look("a hint" if may_peek else "a fair hint")
            walk.tap_hinted_card()


@step
def watching(walk):
    player = walk.player
    walk.open_deal(walk.deal.number)
    with player.paused_timers():
        player.choose_from_more("Watch the coach finish")
        player.wait_for_more_moves(0)
        player.press("Pause")
        moves = player.moves
        player.press("Step")
        player.wait_for_more_moves(moves)
        player.wait_for_text("#message", "Next:")
    walk.look("watching")
    player.press("Take over")
    assert walk.offers("Undo")


@step
def new_deals(walk):
    player = walk.player
    last = player.table
    player.press("New deal")
    number = player.saved.origin.number
    assert number != walk.deal.number and verdict_of(number, walk.variant.name) == "winnable"
    walk.look("a new deal")
    player.press("Back to last game")
    assert player.table == last
    player.press("Deal options")
    walk.look("Deal options")
    walk.page.get_by_label("Winnable", exact=True).tap()
    player.press("Deal")
    assert player.moves == 0 and walk.position.variant == walk.variant
    walk.look("any deal")
    assert str(player.saved.origin.number) in walk.text("#status")
    player.choose_from_more("Daily deal")
    walk.look("the daily's calendar")
    player.press(ENGLISH["daily.playToday"])
    walk.look("the daily")
    assert "Daily" in walk.text("#status") and walk.position.variant == walk.variant


def put_aside_and_bring_back(walk):
    walk.page.go_back()
    walk.page.locator("#end-panel").wait_for(state="hidden")
    walk.look("the panel put aside")
    walk.player.press("What now?")
    walk.wait_for("#end-panel")


@step
def winning(walk):
    """Finish ends the game once, and after an Undo the last moves are left to Auto complete."""
    player = walk.player
    fresh = easy_deal(walk.variant.name, seed=2)
    line = list(fresh.line)
    walk.open_deal(fresh.number)
    while not walk.offers("Finish") and player.state != "won":
        player.play_by_script([line.pop(0)])
    if player.state != "won":
        walk.look("Finish on offer")
        player.press("Finish")
        walk.wait_for("#end-panel")
        player.press("Undo")
        while player.state != "won":
            player.play_by_script([line.pop(0)])
    assert line, "Auto complete made no move"
    player.wait_for_text("#end-panel", "without help")
    walk.look("a win")
    put_aside_and_bring_back(walk)
    player.press("Review")
    walk.wait_for(".review")
    player.wait_for_text(".review", "This game was won")
    walk.look("the review of a win")
    assert not walk.offers("Play on from here")
    player.press("Close review", "Start a new deal")
    assert (player.state, player.moves) == ("playing", 0)


@step
def losing(walk):
    player, name = walk.player, walk.variant.name
    # In a hard deal the search for the losing move can take minutes.
    easy = (number for number in count(1) if grade_of(number, name) in ("easy", "medium"))
    games = ((number, careless_game(number, name)) for number in easy)
    number, game = next(
        (number, game)
        for number, game in games
        if is_stuck(game.position) or is_back_and_forth(game.position)
    )
    walk.open_deal(number)
    player.play_by_script(game.moves)
    walk.wait_for("#end-panel .end-lines span:not(:empty)")
    walk.look("a loss")
    put_aside_and_bring_back(walk)
    player.press("Back to the last winnable move")
    walk.wait_for("#arrows .bad")
    walk.look("back at a winnable move")
    assert player.moves < game.cursor


@step
def reviewing(walk):
    player = walk.player
    while player.button("Redo").is_enabled():
        walk.page.evaluate("document.querySelector('.tool-redo').click()")
        player.wait_for_engine()
    player.choose_from_more("Review this game")
    walk.wait_for('.review [data-action="next"]:enabled')
    walk.look("a review")
    table = player.table
    player.tap("1")
    walk.look("a tap in a review")
    assert player.table == table
    walk.tap_action("next")
    while not walk.offers("Show me") or walk.text(".review h2") == "Why it was lost":
        walk.tap_action("next")
    walk.look("a moment")
    moment = player.table
    player.press("Try again")
    walk.look("Try again")
    player.press("Show me")
    walk.look("Show me")
    player.press("Try again")
    assert player.table == moment
    player.tap("stock")
    walk.look("a try")
    while walk.offers("Next"):
        walk.tap_action("next")
        walk.look("next in the review")
        assert not walk.page.locator(".sliver.buried[data-holder] > :visible").count()
    player.press("Next move", "Previous move")
    walk.look("stepping")
    table = player.table
    player.press("Play on from here")
    walk.page.locator(".review").wait_for(state="detached")
    assert player.table == table == expected_table(walk.position)
    walk.look("playing on")


@step
def lessons_and_puzzles(walk):
    player = walk.player
    own = player.table
    player.choose_from_more("How to play")
    player.press("Learn to play")
    walk.wait_for(".exercise")
    walk.look("a lesson")
    assert walk.variant.has_lucas_moves or "rules of Lucas" in walk.text(".exercise")
    player.press("Leave")
    assert player.table == own
    player.choose_from_more("Puzzles")
    walk.wait_for(".puzzle-rows")
    walk.look("the puzzles")
    player.press("Next puzzle")
    walk.wait_for(".exercise")
    puzzle = find_puzzle(int(re.search(r"\d+", walk.text(".exercise-name").replace(",", ""))[0]))
    player.press("Hint")
    walk.look("a puzzle")
    player.play(*puzzle.solution)
    player.wait_for_text(".exercise", "Solved with a hint")
    player.press("Leave")
    assert player.table == own and walk.text("#game-name") == walk.name


@step
def settings_and_about(walk):
    player = walk.player
    own = player.table
    player.press("Settings")
    walk.look("Settings")
    for label in ("Large-print cards", "Left-handed", "Show if I can still win"):
        walk.page.get_by_label(label, exact=True).tap()
    if not walk.variant.deals_rows:
        walk.page.get_by_label("Spread the waste", exact=True).tap()
    player.press("Close")
    walk.look("other settings")
    assert player.table == own
    player.choose_from_more("About Lucas")
    walk.look("About")
    player.press("Close", "Settings")
    with walk.page.expect_navigation(wait_until="load"):
        walk.page.locator("dialog select").select_option("de")
    assert walk.page.get_attribute("html", "lang") == "de"
    player.wait_until_ready()
    walk.look("in German")
    assert player.table == own


def walk_through(browser, url, variant, size, folder):
    """Returns what was wrong."""
    device = PHONE | {"viewport": {"width": size.width, "height": size.height}}
    stem = folder / f"{variant.name}-{size.width}"
    with open_player(browser, url, device) as player:
        walk = Walk(player, variant, size)
        try:
            for each in STEPS:
                each(walk)
        finally:
            walk.figures.append(figure("the end", player.page.screenshot()))
            stem.with_suffix(".txt").write_text("\n".join(walk.words), "utf-8")
            write_sheets(browser, walk.figures, stem)
    return [f"{variant.name}, {fault}" for fault in walk.faults + player.console_errors]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("games", nargs="*", default=list(VARIANTS))
    parser.add_argument("--size", default="320x568")
    args = parser.parse_args()
    size = Size(*map(int, args.size.split("x")))
    with (
        built_site() as site,
        serve_site(site) as host,
        launch_chromium(**low_cpu_options()) as browser,
    ):
        faults = [
            fault
            for game in args.games
            for fault in walk_through(browser, host.url, VARIANTS[game], size, args.folder)
        ]
    print(*faults, f"Faults: {len(faults)}", sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
