"""Three ways of playing by touch. Each makes the same gestures, and checks the page after them."""

import json
from contextlib import contextmanager
from itertools import cycle

from support.monkey_checks import check_screen, saved_game
from support.player import centre_of_element

PLAYED_GAMES = """async () => {
  const resultOf = (request) =>
    new Promise((done) => (request.onsuccess = () => done(request.result)));
  const outbox = Object.keys(localStorage).filter((key) => key.startsWith("lucas:outbox:"));
  const waiting = outbox.map((key) => JSON.parse(localStorage[key]));
  const database = await resultOf(indexedDB.open("lucas"));
  const rows = await resultOf(database.transaction("games").objectStore("games").getAll());
  database.close();
  const games = [...waiting, ...rows].map((row) => row.summary);
  return games.filter((game) => game.outcome !== "unplayed").map((game) => game.id);
}"""


class Style:
    """A careful player, on pages that have monkey_probe.js. The others change some gestures."""

    # The browser's `prefers-reduced-motion`. Drawing the motion is slow.
    motion = "reduce"

    def __init__(self, player):
        self.player, self.played_games = player, set()

    @property
    def page(self):
        return self.player.page

    @property
    def view(self):
        return self.check()["view"]

    @property
    def game(self):
        """The player's own game, replayed from its save."""
        return saved_game(self.check()["save"])

    def check(self):
        """Waits for the engine, and returns a snapshot in which the screen equals its view."""
        snapshot = json.loads(self.page.evaluate("() => monkeySnapshot()"))
        assert self.player.console_errors == []
        check_screen(snapshot)
        return snapshot

    def stored_games(self):
        return set(self.page.evaluate(PLAYED_GAMES))

    def check_storage(self):
        """No game that was ever stored has gone."""
        before, self.played_games = self.played_games, self.stored_games()
        assert before <= self.played_games

    def tap_card(self, point):
        self.player.tap_at(*point)

    def tap_stock(self):
        self.tap_card(self.player.centre_of("stock"))

    def tap_button(self, point):
        self.player.tap_at(*point)

    def drag(self, start, end):
        self.player.start_drag(start, end)
        self.player.pointer_up()

    def press(self, *buttons, repeats=False):
        """Presses each, by name or locator. One that `repeats` is meant to act on every tap."""
        for button in buttons:
            locator = self.find(button) if isinstance(button, str) else button
            locator.scroll_into_view_if_needed()
            point = centre_of_element(locator)
            self.tap_repeating_button(point) if repeats else self.tap_button(point)
            self.check()

    def tap_repeating_button(self, point):
        self.tap_button(point)

    def find(self, name):
        scope = self.page.locator("dialog[open]")
        scope = scope if scope.count() else self.page
        return scope.get_by_role("button", name=name, exact=True, disabled=False).last

    def interrupt(self):
        """Called in the middle of a feature, where the player's game must outlast anything."""

    def reload(self):
        before = self.game.steps, self.game.cursor
        self.player.reload()
        assert (self.game.steps, self.game.cursor) == before


class Hurried(Style):
    """Taps twice, before or after the engine has answered, and reloads in mid-feature."""

    motion = "no-preference"

    def __init__(self, player):
        super().__init__(player)
        self.is_engine_slow = cycle([False, True, False])

    def tap_twice(self, point):
        with self.player.rapid_taps():
            if next(self.is_engine_slow):
                with self.player.slow_engine():
                    self.player.tap_at(*point)
                    self.player.skip_time(150)
                    self.player.tap_at(*point)
            else:
                self.player.tap_at(*point)
                self.check()
                self.player.skip_time(150)
                self.player.tap_at(*point)

    tap_card = tap_button = tap_twice

    def tap_stock(self):
        """Each tap turns a card, so only a row is dealt with two."""
        point = self.player.centre_of("stock")
        self.player.tap_at(*point) if "waste" in self.view["places"] else self.tap_twice(point)

    def tap_repeating_button(self, point):
        self.player.tap_at(*point)

    def interrupt(self):
        self.reload()


class Unsteady(Style):
    """Takes turns at slipping, pressing for long, resting a thumb and touching twice."""

    def __init__(self, player):
        super().__init__(player)
        steady = [self.slip, self.press_long, self.tap_beside_a_thumb]
        self.single_taps = cycle(steady)
        self.taps = cycle([*steady, self.bounce, self.touch_with_two_fingers])

    def touch(self, kind, **fingers):
        """For "touchEnd" these are the fingers that lift, and otherwise all that are down."""
        ids = {"finger": 0, "other": 1}
        points = [{"x": x, "y": y, "id": ids[name]} for name, (x, y) in fingers.items()]
        self.player.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def slip(self, point):
        x, y = point
        self.touch("touchStart", finger=point)
        for step in ((x + 9, y + 3), (x + 22, y + 8), (x + 15, y + 6)):
            self.touch("touchMove", finger=step)
        self.touch("touchEnd")

    def press_long(self, point):
        self.touch("touchStart", finger=point)
        self.player.advance_time(700)
        self.touch("touchEnd")

    def bounce(self, point):
        with self.player.rapid_taps():
            self.player.tap_at(*point)
            self.check()
            self.player.skip_time(60)
            self.player.tap_at(point[0] + 14, point[1] - 4)

    def touch_with_two_fingers(self, point):
        beside = point[0] + 14, point[1] - 4
        with self.player.rapid_taps():
            self.touch("touchStart", finger=point)
            self.touch("touchStart", finger=point, other=beside)
            self.player.skip_time(60)
            self.touch("touchEnd", finger=point)
            self.touch("touchEnd", other=beside)

    @contextmanager
    def resting_thumb(self):
        """It rests on the stock, which is in the corner where a hand holds the phone."""
        has_dialog = self.page.locator("dialog[open]").count()
        x, y = (4, 400) if has_dialog else self.player.centre_of("stock")
        thumb = x + 8, y + 20
        self.touch("touchStart", other=thumb)
        self.player.skip_time(1500)
        yield thumb
        self.check()
        self.touch("touchEnd", other=thumb)

    def tap_beside_a_thumb(self, point):
        with self.resting_thumb() as thumb:
            self.touch("touchStart", other=thumb, finger=point)
            self.touch("touchEnd", finger=point)

    def drag(self, start, end):
        with self.resting_thumb() as thumb:
            self.touch("touchStart", other=thumb, finger=start)
            self.touch("touchMove", other=thumb, finger=((start[0] + end[0]) / 2, end[1] + 40))
            self.touch("touchMove", other=thumb, finger=end)
            self.touch("touchEnd", finger=end)

    def tap_card(self, point):
        next(self.taps)(point)

    tap_button = tap_card

    def tap_stock(self):
        taps = self.single_taps if "waste" in self.view["places"] else self.taps
        next(taps)(self.player.centre_of("stock"))

    def tap_repeating_button(self, point):
        next(self.single_taps)(point)


class TwoTabs(Style):
    """Goes on in the other tab, which has been open, reloaded, duplicated or opened anew."""

    def __init__(self, player):
        super().__init__(player)
        self.other = None
        self.preparations = cycle([self.duplicate, None, self.open_anew, None, self.reload_other])

    def interrupt(self):
        before = self.view["id"], self.game.steps, self.game.cursor
        if prepare := next(self.preparations):
            prepare()
        # A tab keeps its own table, so one that shows another game is no place to go on.
        if self.game_in_other_tab() != before[0]:
            self.duplicate()
        self.player.set_hidden(True)
        self.player, self.other = self.other, self.player
        self.page.bring_to_front()
        self.player.set_hidden(False)
        self.player.wait_for_moves(before[2])
        assert (self.view["id"], self.game.steps, self.game.cursor) == before
        assert self.other.console_errors == []

    def game_in_other_tab(self):
        return self.other and json.loads(self.other.page.evaluate("monkeySnapshot()"))["view"]["id"]

    def replace_other(self):
        if self.other:
            self.other.page.close()
        self.other = self.player.second_tab()

    def open_anew(self):
        self.replace_other()
        self.other.visit()

    def duplicate(self):
        self.replace_other()
        copied = self.page.evaluate("() => ({ ...sessionStorage })")
        self.other.visit_blank_page().page.evaluate(
            "(all) => Object.assign(sessionStorage, all)", copied
        )
        self.other.visit()

    def reload_other(self):
        if self.other:
            self.other.reload()


STYLES = {"hurried": Hurried, "unsteady": Unsteady, "two-tabs": TwoTabs}
