"""Two tabs on each of two devices do anything in any order, and agree with a simple model.

LUCAS_HISTORIES=1000 runs that many histories.
"""

import os
from functools import cache
from random import Random

import pytest
from history_model import Knowledge
from history_tab import VARIANT, Tab

from lucas.api.features.switching import Switches
from lucas.playing.move_letters import encode_history
from lucas.rules.deals import deal
from lucas.solver import solve
from support.device import Device

HISTORIES = int(os.environ.get("LUCAS_HISTORIES", "16"))
STEPS = 150
DEALS = (1, 2, 3, 4)
DAYS = ("2026-12-24", "2026-12-25")


@cache
def solution(number):
    return solve(deal(number, VARIANT), None, max_positions=5000).moves


class World:
    def __init__(self, seed):
        self.random, self.now = Random(seed), 1_800_000_100_000
        self.tabs, self.files = [], []
        for device, known in ((Device(), Knowledge()), (Device(), Knowledge())):
            for _ in range(2):
                device.last = None
                self.tabs.append(Tab(self, device, known))
                self.deal_by_number(self.tabs[-1])
                self.tabs[-1].changes = []
                Switches.of(self.tabs[-1].page.api.session).history.clear()
                self.tabs[-1].page.ask("refresh")

    def tick(self):
        self.now += 1000
        return self.now

    def any_game(self, tab):
        rows = tab.check_records()
        return self.random.choice(rows[-6:])["id"] if rows else None

    # What a tab may do without having heard from any other

    def play(self, tab):
        for _ in range(self.random.choice((1, 1, 2, 5))):
            if moves := tab.page.game.legal_moves():
                tab.move(self.random.choice(moves))

    def play_well(self, tab, counts=(3, 15, 200)):
        if tab.state.deal in DEALS:
            line = solution(tab.state.deal)
            if tab.state.moves[: tab.state.cursor] != line[: tab.state.cursor]:
                tab.restart()
            for move in line[tab.state.cursor :][: self.random.choice(counts)]:
                tab.move(move)

    def undo(self, tab):
        for _ in range(self.random.choice((1, 1, 3))):
            tab.undo()
            tab.check()

    def redo(self, tab):
        tab.redo()

    def restart(self, tab):
        for _ in range(self.random.choice((1, 2))):
            tab.restart()

    def hint(self, tab):
        if self.random.random() < 0.5:
            tab.hint()

    def new_deal(self, tab):
        for _ in range(self.random.choice((1, 2))):
            tab.ask("deal", variant=VARIANT)
            tab.dealt(is_asked_for=False)

    def deal_by_number(self, tab):
        tab.ask("link", link=f"#deal={self.random.choice(DEALS)}&variant={VARIANT}", sure=True)
        tab.dealt()

    def refresh(self, tab):
        tab.ask(self.random.choice(("refresh", "share", "catalogue", "preSolve")))
        tab.ask("link", link=f"#deal=1&variant={VARIANT}&game=zz&v=1")
        tab.ask("seek", cursor=1)
        tab.ask("endReview")
        for command in ("puzzle", "draw", "undo", "puzzleHint", "draw", "restart", "endPuzzle"):
            assert "error" not in tab.ask(command)

    # What takes storage

    def catch_up(self, tab):
        tab.catch_up()

    def reload(self, tab):
        """Then a request that was waiting gets in before the records are read."""
        tab.reload()
        tab.check()
        self.random.choice((self.play, self.new_deal, self.daily, self.catch_up))(tab)
        tab.check()
        tab.catch_up()

    def daily(self, tab):
        day = self.random.choice(DAYS)
        is_on_table = tab.state.day == day and not tab.state.is_won
        tab.ask("daily", date=day, variant=VARIANT)
        if not is_on_table:
            tab.hear()
        is_on_table = tab.state.day == day and not tab.state.is_won
        tries = [row for row in tab.known.rows() if row["daily"] == day]
        if not is_on_table and tries and tries[-1]["outcome"] != "won":
            tab.switch(tab.known.head(tries[-1]["id"]))
        else:
            assert is_on_table or tab.page.view["id"] not in tab.known.events
            tab.dealt()

    def resume(self, tab):
        if game := self.any_game(tab):
            tab.ask("resume", game=game)
            tab.switch(tab.known.head(game))

    def race(self, tab):
        """Both tabs win one game, and neither hears of the other until afterwards."""
        rival = self.tabs[self.tabs.index(tab) ^ 1]
        if tab.state.turns and tab.state.deal in DEALS and not tab.state.is_won:
            rival.check_records()
            rival.ask("resume", game=tab.state.game)
            rival.switch(rival.known.head(tab.state.game))
            for racer in (tab, rival):
                self.play_well(racer, [200])
                racer.check()

    def play_again(self, tab):
        if (game := self.any_game(tab)) and tab.ask("playAgain", game=game):
            assert tab.page.view["deal"] == tab.known.head(game).deal
            tab.dealt()

    def back_to_last(self, tab):
        tab.catch_up()
        change = tab.last_change()
        assert ("error" not in tab.ask("undoSwitch")) == bool(change)
        if change:
            tab.went_back()

    def review(self, tab):
        if not (game := self.any_game(tab)):
            return
        tab.ask("review", game=game, line=0)
        head = tab.known.head(game)
        if not tab.known.first_win(game):
            tab.note("help", head)
        cursor = tab.ask("seek", cursor=self.random.randrange(12))["view"]["moves"]
        if self.random.random() < 0.6:
            tab.ask("endReview")
        else:
            tab.ask("playOn")
            tab.switch(head, cursor=cursor)
            tab.note("help")

    def delete(self, tab):
        game = self.any_game(tab)
        states = [s for t in self.tabs for s in (t.state, *(c.left for c in t.changes))]
        if game and all(state.game != game for state in states):
            tab.ask("delete", game=game)
            del tab.device_knows.events[game]
            tab.changes = []
            tab.hear()

    def export(self, tab):
        text = tab.ask("export", settings={"version": 1}, aside=[])["text"]
        tab.hear()
        self.files.append((text, tab.known.played(), tab.state.game))

    def import_any(self, tab):
        if self.files:
            self.take_file(tab, *self.random.choice(self.files[-4:]))

    def take_file(self, tab, text, known, current):
        tab.page.now = self.now
        assert "error" not in tab.page.import_file(text)
        tab.now = self.now = tab.page.now
        tab.device_knows.learn(known)
        tab.hear()
        is_free = not tab.state.turns or tab.state.is_won
        is_known = current in tab.known.events and tab.known.head(current).turns
        if is_free and is_known and tab.known.row(current)["outcome"] == "open":
            tab.switch(tab.known.head(current), can_undo=False)

    def lose_the_database(self, tab):
        tab.catch_up()
        tab.page.device.is_down = True
        for _ in range(4):
            self.random.choice((self.play, self.play_well, self.new_deal, self.hint))(tab)
            tab.check()
        assert not tab.ask("export", settings={"version": 1}, aside=[])["isWhole"]
        tab.reload()
        tab.check()
        tab.page.device.is_down = False
        tab.catch_up()

    def step(self):
        actions = {
            **dict.fromkeys((self.play, self.undo), 6),
            **dict.fromkeys((self.play_well, self.deal_by_number, self.resume, self.import_any), 3),
            **dict.fromkeys((self.redo, self.restart, self.catch_up, self.reload), 2),
            **dict.fromkeys((self.review, self.export, self.new_deal, Tab.check_records), 2),
            **dict.fromkeys((self.hint, self.look, self.daily, self.play_again, self.race), 1),
            **dict.fromkeys((self.back_to_last, self.delete, self.lose_the_database), 1),
        }
        tab = self.random.choice(self.tabs)
        for action in self.random.choices([*actions], [*actions.values()], k=2):
            action(tab)
            tab.check()


def check_no_line_is_lost(tab):
    for row in tab.check_records():
        tab.ask("review", game=row["id"])
        kept = tab.page.api.session.shown.record
        if not tab.known.first_win(row["id"]):
            tab.note("help", tab.known.head(row["id"]))
        tips = tab.known.tips(row["id"])
        lines = [state.moves for state in (*tips, tab.known.first_win(row["id"])) if state]
        for moves in (*lines, *(run[0] for state in tips for run in state.restarts)):
            letters = encode_history([(move, False) for move in moves])
            assert any(run.history.startswith(letters) for _, run in kept.lines())
    tab.ask("endReview")


@pytest.mark.parametrize("seed", range(HISTORIES))
def test_any_history_agrees_with_the_model(seed):
    world = World(seed)
    for _ in range(STEPS // 2):
        world.step()
    here, there = world.tabs[0], world.tabs[2]
    for sender, receiver in ((here, there), (there, here)):
        world.export(sender)
        world.take_file(receiver, *world.files[-1])
    totals = [tab.check_records() and tab.known.totals() for tab in world.tabs]
    assert totals[0] == totals[1] == totals[2] == totals[3]
    check_no_line_is_lost(here)
