"""Two tabs on each of two devices do anything in any order, and agree with a simple model.

LUCAS_HISTORIES=1000 runs that many histories.
"""

import json
import os
from functools import cache
from itertools import permutations
from random import Random

import pytest
from history_tab import ClockedPage, ModelDevice, Tab

from lucas.playing.move_letters import encode_history
from lucas.rules.deals import deal
from lucas.solver import solve
from lucas.stored.saves import decode_save

HISTORIES = int(os.environ.get("LUCAS_HISTORIES", "25"))
STEPS = 75
VARIANTS = ("one-deck", "fortunes-favor")
DEALS = (1, 2, 3)
DAYS = ("2026-12-24", "2026-12-25")
# About a day and a year. A history is shorter than any gap between these, so no times are equal.
CLOCK_ERRORS = (0, 0, 0, 10**8, -(10**8), 3 * 10**10, -3 * 10**10)


@cache
def solution(number, variant):
    return solve(deal(number, variant), None, max_positions=5000).moves


class World:
    """Each method that takes a tab is one thing that a player, or a browser, may do."""

    def __init__(self, seed):
        self.random, self.time = Random(seed), 1_800_000_000_000
        self.tabs, self.files = [], []
        # For each ending, as (game, time), the endings that its tab knew of.
        self.seen_by = {}
        for device in (ModelDevice(self), ModelDevice(self)):
            for _ in range(2):
                self.tabs.append(tab := Tab(device))
                self.deal_by_number(tab)
                tab.check()

    def step(self):
        actions = {
            **dict.fromkeys((self.play, self.undo), 6),
            **dict.fromkeys((self.play_well, self.deal_by_number, self.resume, self.import_any), 3),
            **dict.fromkeys((Tab.redo, self.restart, Tab.catch_up, self.reload, self.any_game), 2),
            **dict.fromkeys((self.review, self.export, self.new_deal, self.set_clock), 2),
            **dict.fromkeys((self.hint, self.daily, self.delete, self.replace_other_tab), 2),
            **dict.fromkeys((self.look_around, self.play_again, self.race, self.play_variant), 1),
            **dict.fromkeys((self.undo_switch, self.lose_database, self.fill_local_storage), 1),
        }
        tab = self.random.choice(self.tabs)
        for action in self.random.choices([*actions], [*actions.values()], k=2):
            action(tab)
            tab.check()

    def any_variant(self):
        return self.random.choices(VARIANTS, (3, 1))[0]

    def any_game(self, tab):
        rows = tab.check_records(self.any_variant())
        return self.random.choice(rows[-6:])["id"] if rows else None

    def other_tab(self, tab):
        return self.tabs[self.tabs.index(tab) ^ 1]

    # What a tab does without hearing from any other

    def play(self, tab):
        for _ in range(self.random.choice((1, 1, 2, 5))):
            if moves := tab.page.game.legal_moves():
                tab.move(self.random.choice(moves))

    def play_well(self, tab, counts=(3, 15, 200)):
        if not tab.knows_endings:  # The page syncs just after start-up, well before a game is won.
            tab.catch_up()
        if tab.state.deal in DEALS:
            line = solution(tab.state.deal, tab.state.variant)
            if tab.state.moves[: tab.state.cursor] != line[: tab.state.cursor]:
                tab.restart()
            for move in line[tab.state.cursor :][: self.random.choice(counts)]:
                tab.move(move)

    def undo(self, tab):
        for _ in range(self.random.choice((1, 1, 3))):
            tab.undo()
            tab.check()

    def undo_switch(self, tab):
        switch = tab.last_switch()
        assert ("error" not in tab.ask("undoSwitch")) == bool(switch)
        if switch:
            tab.undo_switch()

    def restart(self, tab):
        for _ in range(self.random.choice((1, 2))):
            tab.restart()

    def hint(self, tab):
        tab.ask("hint", fair=True)
        if self.random.random() < 0.3:
            tab.ask("cancel")
        tab.finish_jobs()

    def look_around(self, tab):
        tab.ask(self.random.choice(("refresh", "share", "preSolve")))
        tab.ask("link", link="#deal=1&variant=one-deck&game=zz&v=1")
        tab.sync()
        tab.ask("seek", cursor=1)
        tab.ask("endReview")
        for command in ("puzzle", "draw", "undo", "draw", "restart", "endPuzzle"):
            assert "error" not in tab.ask(command)

    # Choosing a game

    def new_deal(self, tab):
        for _ in range(self.random.choice((1, 2))):
            tab.ask("deal", variant=self.any_variant(), winnable=False)
            tab.sync()
            tab.switch(tab.dealt_state())

    def deal_by_number(self, tab):
        number, variant = self.random.choice(DEALS), self.any_variant()
        tab.ask("link", link=f"#deal={number}&variant={variant}", sure=True)
        tab.sync()
        if tab.state.variant != variant and (waiting := tab.known.last_open_game(variant)):
            tab.switch(waiting)
        tab.deal_by_name(variant, number)

    def play_variant(self, tab):
        variant = self.random.choice(VARIANTS)
        tab.ask("playVariant", variant=variant, winnable=False)
        tab.sync()
        stays = tab.state.variant == variant and tab.state.in_progress
        resumed = tab.state if stays else tab.known.last_open_game(variant)
        tab.switch(resumed or tab.dealt_state(), can_undo=not resumed)

    def daily(self, tab):
        day, variant = self.random.choice(DAYS), VARIANTS[0]
        tab.ask("daily", date=day, variant=variant)
        tab.sync()
        known, view = tab.known, tab.page.view
        heads = [head for head in map(known.head, known.events) if head.day == day]
        tries = [h for h in heads if h.turns or (known.values(h.game, "help") and not h.cursor)]
        unwon = [head.game for head in tries if not known.first_win(head.game)]
        is_on_table = tab.state.day == day and not tab.state.is_won
        if is_on_table or view["id"] not in unwon:
            assert is_on_table or len(unwon) < len(tries) or not tries, "a try was not continued"
            tab.deal_by_name(variant, view["deal"], day)
        else:
            tab.switch(known.head(view["id"]))
        if self.random.random() < 0.3:
            self.hint(tab)

    def resume(self, tab):
        if game := self.any_game(tab):
            tab.ask("resume", game=game)
            tab.switch(tab.known.head(game))

    def play_again(self, tab):
        if game := self.any_game(tab):
            head = tab.known.head(game)
            assert tab.ask("playAgain", game=game)["view"]["deal"] == head.deal
            tab.deal_by_name(head.variant, head.deal, head.day)

    def review(self, tab):
        """The coach's analysis is help, and only looking at a line is not."""
        if not (game := self.any_game(tab)):
            return
        head = tab.known.head(game)
        if tab.known.first_win(game) or self.random.random() < 0.5:
            tab.ask("review", game=game, line=0)
        else:
            tab.ask("review", game=game)
            tab.note_help(head)
        cursor = tab.ask("seek", cursor=self.random.randrange(12))["view"]["moves"]
        if self.random.random() < 0.5:
            tab.ask("endReview")
        else:
            tab.ask("playOn")
            tab.switch(head, cursor=cursor)

    # Tabs, clocks and storage

    def reload(self, tab):
        """Then a request that was waiting gets in before the records are read."""
        for _ in range(self.random.choice((1, 2))):
            tab.reload()
        tab.check()
        self.random.choice((self.play, self.undo, self.new_deal, self.daily, Tab.catch_up))(tab)

    def replace_other_tab(self, tab):
        """Closes it, and opens a new tab or a duplicate of this one."""
        new = tab.duplicate() if self.random.random() < 0.5 else Tab(tab.device)
        self.tabs[self.tabs.index(tab) ^ 1] = new
        new.check()

    def race(self, tab):
        """Two duplicates play one game without hearing of each other. This tab merges them."""
        racers = tab.duplicate(), tab.duplicate()
        self.tabs[self.tabs.index(tab) ^ 1] = racers[0]
        if self.random.random() < 0.5:
            self.new_deal(tab)
            tab.check()
        for racer in racers:
            racer.catch_up()
        for racer in racers:
            self.play_well(racer, (3, 200)) if racer.state.deal in DEALS else self.play(racer)
            racer.check()
        self.export(tab)

    def set_clock(self, tab):
        tab.device.clock_error = self.random.choice(CLOCK_ERRORS)

    def fill_local_storage(self, tab):
        device = tab.device
        device.is_full = not device.is_full

    def lose_database(self, tab):
        """With localStorage full as well, only the game on the table outlasts a reload."""
        tab.catch_up()
        device, actions = tab.device, [self.play, self.play_well, self.hint]
        device.is_down = True
        for _ in range(3):
            self.random.choice(actions if device.is_full else [*actions, self.new_deal])(tab)
            tab.check()
        assert not tab.export()["isWhole"]
        device.is_down = self.random.random() < 0.5
        tab.reload()
        tab.check()
        device.is_down = False
        # Without an outbox, only this tab can store what it has.
        for each in (tab, self.other_tab(tab)) if device.is_full else (self.other_tab(tab), tab):
            each.catch_up()
            each.check_records(tab.state.variant)
            each.check()

    def delete(self, tab):
        if not (game := self.any_game(tab)):
            return
        is_all = self.random.random() < 0.2
        tab.ask("clear") if is_all else tab.ask("delete", game=game)
        for each in [row["id"] for row in tab.known.rows()] if is_all else [game]:
            tab.device.known.delete(each)
        tab.sync()

    # Files

    def export(self, tab):
        text = tab.export()["text"]
        tab.sync()
        assert {row["id"] for row in tab.known.rows()} <= {*saves_in(text)}
        self.files.append((text, tab.known.copy()))

    def import_any(self, tab):
        if self.files:
            self.import_file(tab, *self.random.choice(self.files[-4:]), interruptions=0.25)

    def import_file(self, tab, text, known, interruptions=0):
        has_games = False
        for step in tab.page.import_steps(text):
            assert "error" not in step
            if has_games:
                tab.device.known.take_file(known)
            has_games = bool(step.get("next"))
            if "next" in step:
                tab.sync()
            if "imported" in step:
                tab.choose_table_after_import()
            tab.check()
            if self.random.random() < interruptions:
                self.random.choice((self.hint, self.play, self.new_deal))(tab)
                tab.check()
        assert "imported" in step


def saves_in(export):
    return {record.id: record for record in map(decode_save, json.loads(export)["games"])}


def check_no_line_is_lost(tab):
    saves = saves_in(tab.page.export())
    for game in (row["id"] for row in tab.known.rows()):
        tips = [tip for tip in tab.known.tips(game) if tip.turns]
        lines = [state.moves for state in (*tips, tab.known.first_win(game)) if state]
        for moves in (*lines, *(line[0] for state in tips for line in state.restarts)):
            letters = encode_history([(move, False) for move in moves])
            assert any(line.history.startswith(letters) for _, line in saves[game].lines())


def result_of_importing(world, files):
    page = ClockedPage(device=ModelDevice(world))
    for text, _ in files:
        page.import_file(text)
    games = [page.ask("records", variant=variant, count=1000)["games"] for variant in VARIANTS]
    listed = [(game["id"], game["outcome"], game["moves"]) for each in games for game in each]
    return listed, page.view["length"] and (page.view["id"], page.game.moves)


@pytest.mark.parametrize("seed", range(HISTORIES))
def test_any_history_agrees_with_the_model(seed):
    world = World(seed)
    for _ in range(STEPS):
        world.step()
    here, there = world.tabs[0], world.tabs[2]
    for sender, receiver in ((here, there), (there, here)):
        world.export(sender)
        world.import_file(receiver, *world.files[-1])
    for variant in VARIANTS:
        first, *others = (tab.check_records(variant) for tab in world.tabs)
        assert others == [first] * 3
    check_no_line_is_lost(here)
    files = world.random.sample(world.files, 2)
    one, other = (result_of_importing(world, order) for order in permutations(files))
    assert one == other
