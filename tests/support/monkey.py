"""A seeded monkey at the real page. After each step the screen must equal the engine.

It presses whatever it finds on screen, so it reaches a new feature without being taught.
"""

import json
import random
import time
from collections import Counter
from pathlib import Path

from lucas.players.rules_of_thumb import careless_line
from lucas.playing.game import Game
from lucas.playing.origin import numbered
from lucas.rules.variants import VARIANTS
from lucas.stored.links import encode_game_link, encode_position_link
from support.monkey_checks import check_screen, replayed
from support.positions import nearly_won, shuttling, stuck
from support.strategies import scatter

SIZES = [(390, 664), (390, 664), (320, 568), (360, 330), (667, 375), (820, 1180), (1440, 900)]
ARROWS = [f"Arrow{way}" for way in ("Left", "Right", "Up", "Down")]
KEYS = [*"dduurrhfltse w?", "Enter", "Escape", "Tab", *ARROWS]
# Seconds between the taps of a double tap, and of a rhythm.
BEATS = [0.08, 0.2, 0.3, 0.45]
# These would end most games and modes before they got anywhere.
SELDOM = ("tool-deal", "tool-restart", "bar-close")


class Monkey:
    """Needs a player with touch. It also uses the mouse, as on a laptop with a touch screen."""

    def __init__(self, player, seed):
        self.player, self.page, self.chance = player, player.page, random.Random(seed)
        self.page.add_init_script(path=Path(__file__).with_name("monkey_eyes.js"))
        self.tally, self.visited = Counter(), Counter()
        self.at_the_table = {
            self.legal_move: 230,
            self.tap: 110,
            self.drag: 50,
            self.cancelled_touch: 15,
            self.second_finger: 15,
            self.turn_in_mid_drag: 4,
            self.hold: 4,
            self.key: 150,
            self.press: 170,
            self.drum_on_a_card: 40,
            self.drum_on_a_control: 50,
            self.follow_a_link: 30,
            self.choose_from_more: 35,
            self.resize: 8,
            self.reload: 1,
            self.check_landing: 8,
        }
        self.in_a_dialog = {self.press: 50, self.drum_on_a_control: 20, self.leave_dialog: 35}

    def run(self, steps, link="#deal=1"):
        self.player.visit(link)
        self.look()
        for step in range(steps):
            weights = self.weights()
            action = self.chance.choices(list(weights), list(weights.values()))[0]
            self.player.touch = self.chance.random() < 0.6
            try:
                action()
                self.look()
            except Exception as error:
                error.add_note(f"at step {step}, {action.__name__}, {self.seen['view']['mode']}")
                raise
            self.tally[action.__name__] += 1
            view = self.seen["view"]
            self.visited.update({view["mode"], view["variant"], view["state"]} - {"playing"})

    def weights(self):
        if self.seen["hasDialog"]:
            return self.in_a_dialog
        # No card moves in a review, and all that it offers is in its buttons.
        return self.at_the_table | ({} if self.seen["view"]["plays"] else {self.press: 1500})

    def look(self):
        self.seen = json.loads(self.page.evaluate("() => monkeyLook()"))
        assert self.player.faults == []
        check_screen(self.seen)

    def anywhere(self):
        if self.chance.random() < 0.75:
            return self.chance.choice(list(self.seen["points"].values()))
        return [self.chance.random() * length for length in self.seen["size"]]

    def any_control(self):
        """It favours what has come up over the buttons that are always there."""
        controls = self.seen["controls"]
        weights = [
            0.2 if any(kind in one["kind"] for kind in SELDOM) else 1 if one["isFixture"] else 4
            for one in controls
        ]
        return self.chance.choices(controls, weights)[0]["point"] if controls else self.anywhere()

    def legal_move(self):
        moves = [
            (source, target)
            for source, plays in self.seen["view"]["plays"].items()
            for play in plays[:1]
            for target in play["to"]
        ]
        homeward = [move for move in moves if move[1].startswith("f")]
        points = self.seen["points"]
        source, target = self.chance.choice(homeward or [*moves, ("stock", None)])
        if target is None or self.chance.random() < 0.5:
            self.player.tap_at(*points[source])
        else:
            self.player.carry(points[source], points[target])
            self.player.up()

    def tap(self):
        self.player.tap_at(*self.anywhere())

    def press(self):
        self.player.tap_at(*self.any_control())

    def drum_on_a_card(self):
        self.drum(self.chance.choice([self.seen["points"]["stock"], self.anywhere()]))

    def drum_on_a_control(self):
        self.drum(self.any_control())

    def drum(self, point):
        """Taps twice, or in rhythm. Only the thing that the first tap reached may be acted on.

        The taps carry their own times, so that neither a slow machine nor waiting is in the way.
        """
        self.page.keyboard.press("Shift")  # A key ends any rhythm of the steps before.
        count, beat = self.chance.choice([2, 2, 2, 3, 5]), self.chance.choice(BEATS)
        start, reached = time.time() - count * beat, []
        for index in range(count):
            self.player.tap_when(point, start + index * beat)
            self.look()
            reached.append(set(self.seen["actedOn"]))
        assert set().union(*reached) <= reached[0], f"taps went astray: {reached}"

    def hold(self):
        self.player.down(self.chance.choice([self.anywhere, self.any_control])())
        time.sleep(0.6)
        self.player.up()

    def drag(self):
        self.player.carry(self.anywhere(), self.anywhere())
        if self.chance.random() < 0.3:
            self.page.keyboard.press(self.chance.choice(["Escape", *"udhwse"]))
        self.player.up()

    def cancelled_touch(self):
        self.player.touch = True
        self.player.carry(self.anywhere(), self.anywhere())
        self.player.fingers("touchCancel")
        # The browser acknowledges a cancel before the page has heard it.
        self.page.wait_for_function("() => window.monkeyLastFelt !== 'pointerdown'", polling=5)

    def second_finger(self):
        self.player.touch = True
        first, second = (self.chance.choice(list(self.seen["points"].values())) for _ in range(2))
        self.player.carry(second, first)
        self.player.fingers("touchStart", first, second)
        self.player.fingers("touchMove", second, first)
        self.player.up()

    def turn_in_mid_drag(self):
        self.player.carry(self.anywhere(), self.anywhere())
        self.resize()
        self.player.up()

    def key(self):
        self.page.keyboard.press(self.chance.choice(KEYS))

    def leave_dialog(self):
        self.page.keyboard.press("Escape")

    def follow_a_link(self):
        """Random play seldom gets far, so links take it to variants, puzzles, ends and reviews."""
        variant = self.chance.choice(list(VARIANTS.values()))
        late = scatter(self.chance, variant.decks, self.chance.choice([4, 8]), variant=variant)
        end = self.chance.choice([nearly_won, shuttling, stuck])()
        links = [
            f"#deal={self.chance.randint(1, 9999)}&variant={variant.name}",
            f"#puzzle={self.chance.randint(1, 1000)}",
            *map(encode_position_link, (late, end)),
            self.careless_game(variant),
        ]
        self.player.follow(self.chance.choices(links, [2, 2, 3, 1, 2])[0])
        self.look()
        agreeing = [one for one in self.seen["controls"] if "primary" in one["kind"]]
        if self.seen["hasDialog"] and agreeing:
            self.page.keyboard.press("Shift")
            self.player.tap_at(*agreeing[0]["point"])

    def careless_game(self, variant):
        origin = numbered(self.chance.randint(1, 9999), variant.name)
        game = Game(origin.start)
        for move in careless_line(origin.start, seed=0):
            game.play(move)
        return encode_game_link(origin, game)

    def choose_from_more(self):
        self.page.evaluate("() => document.querySelector('.tool-more').click()")
        items = self.page.locator("dialog .menu button:enabled")
        items.nth(self.chance.randrange(items.count())).dispatch_event("click")

    def resize(self):
        self.player.resize(*self.chance.choice(SIZES))

    def reload(self):
        """The player's own game comes back as it was, whatever was on show."""
        before = self.seen["view"]["mode"], replayed(self.seen["save"]).position
        self.player.reload()
        self.look()
        assert before[0] == "watching" or replayed(self.seen["save"]).position == before[1]

    def check_landing(self):
        """In other modes the cards may be moving by themselves."""
        if self.seen["view"]["mode"] in ("playing", "puzzling"):
            self.page.keyboard.press("Shift")  # Skips a celebration.
            self.page.wait_for_function("() => monkeyStrays().length === 0", timeout=10_000)
