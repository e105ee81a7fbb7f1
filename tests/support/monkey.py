"""Seeded random input to the real page. After each step the screen must match the engine's view.

It presses whatever it finds on screen, so it reaches a new feature without being taught.
"""

import json
import random
from collections import Counter
from pathlib import Path

from lucas.playing.game import Game
from lucas.playing.origin import numbered
from lucas.rules.variants import VARIANTS
from lucas.stored.links import encode_game_link, encode_position_link
from lucas.tools.beginner import careless_line
from support.monkey_checks import check_screen, saved_game
from support.positions import back_and_forth, nearly_won, stuck
from support.strategies import scatter

PROBE = Path(__file__).with_name("monkey_probe.js")
SIZES = [(390, 664), (390, 664), (320, 568), (360, 330), (667, 375), (820, 1180), (1440, 900)]
ARROWS = [f"Arrow{way}" for way in ("Left", "Right", "Up", "Down")]
KEYS = [*"dduurrhfltse w?", "Enter", "Escape", "Tab", *ARROWS]
# The time between the taps of a double tap or a rhythm.
TAP_INTERVALS_MS = [80, 200, 300, 450]
# These would end most games and modes before they got anywhere.
RARELY_PRESSED = ("tool-deal", "tool-restart", "review-close")


def weight_of(control):
    """Controls that come and go are pressed more often than permanent ones."""
    if any(kind in control["kind"] for kind in RARELY_PRESSED):
        return 0.2
    return 1 if control["isPermanent"] else 4


class Monkey:
    """Needs a player with touch. It also uses the mouse, as on a laptop with a touch screen."""

    def __init__(self, player, seed):
        self.player, self.page, self.random = player, player.page, random.Random(seed)
        self.page.add_init_script(path=PROBE)
        self.action_counts, self.visited = Counter(), Counter()
        self.table_weights = {
            self.legal_move: 230,
            self.tap: 110,
            self.drag: 50,
            self.cancelled_touch: 15,
            self.second_finger: 15,
            self.resize_during_drag: 4,
            self.hold: 4,
            self.right_click: 10,
            self.go_back: 10,
            self.key: 150,
            self.press: 170,
            self.tap_a_card_repeatedly: 40,
            self.tap_a_control_repeatedly: 50,
            self.follow_a_link: 30,
            self.choose_from_more: 35,
            self.resize: 8,
            self.reload: 1,
            self.check_landing: 8,
        }
        self.dialog_weights = {
            self.press: 50,
            self.tap_a_control_repeatedly: 20,
            self.leave_dialog: 25,
            self.go_back: 10,
        }

    def run(self, steps, link="#deal=1"):
        self.player.visit(link)
        self.check_page()
        # Chance alone might miss the games whose moves differ from Lucas's.
        others = [name for name, variant in VARIANTS.items() if not variant.has_lucas_moves]
        visits = {steps * turn // (len(others) + 1): name for turn, name in enumerate(others, 1)}
        for step in range(steps):
            if step in visits:
                self.choose_game(visits[step])
            weights = self.weights()
            action = self.random.choices(list(weights), list(weights.values()))[0]
            self.player.touch = self.random.random() < 0.6
            try:
                action()
                self.check_page()
            except Exception as error:
                error.add_note(
                    f"at step {step}, {action.__name__}, {self.snapshot['view']['mode']}"
                )
                raise
            self.action_counts[action.__name__] += 1
            view = self.snapshot["view"]
            self.visited.update({view["mode"], view["variant"], view["state"]} - {"playing"})

    def weights(self):
        if self.snapshot["hasDialog"]:
            return self.dialog_weights
        # No card moves in a review, and all that it offers is in its buttons.
        return self.table_weights | ({} if self.snapshot["view"]["plays"] else {self.press: 1500})

    def check_page(self):
        self.snapshot = json.loads(self.page.evaluate("() => monkeySnapshot()"))
        assert self.player.console_errors == []
        check_screen(self.snapshot)

    def random_point(self):
        if self.random.random() < 0.75:
            return self.random.choice(list(self.snapshot["points"].values()))
        return [self.random.random() * length for length in self.snapshot["size"]]

    def random_control(self):
        """The centre of a random control."""
        controls = self.snapshot["controls"]
        if not controls:
            return self.random_point()
        return self.random.choices(controls, list(map(weight_of, controls)))[0]["point"]

    def legal_move(self):
        moves = [
            (source, target)
            for source, plays in self.snapshot["view"]["plays"].items()
            for play in plays[:1]
            for target in play["to"]
        ]
        homeward = [move for move in moves if move[1].startswith("f")]
        points = self.snapshot["points"]
        source, target = self.random.choice(homeward or [*moves, ("stock", None)])
        if target is None or self.random.random() < 0.5:
            self.player.tap_at(*points[source])
        else:
            self.player.start_drag(points[source], points[target])
            self.player.pointer_up()

    def tap(self):
        self.player.tap_at(*self.random_point())

    def press(self):
        self.player.tap_at(*self.random_control())

    def tap_a_card_repeatedly(self):
        self.tap_repeatedly(
            self.random.choice([self.snapshot["points"]["stock"], self.random_point()])
        )

    def tap_a_control_repeatedly(self):
        self.tap_repeatedly(self.random_control())

    def tap_repeatedly(self, point):
        """Taps twice, or in rhythm. Later taps may only act on what the first one reached.

        If the first one missed, as it can while a dialog rises, they may reach what it aimed at.
        """
        aimed = {one["name"] for one in self.snapshot["controls"] if one["point"] == point}
        self.player.touch = True
        count, interval = self.random.choice([2, 2, 2, 3, 5]), self.random.choice(TAP_INTERVALS_MS)
        reached = []
        with self.player.rapid_taps():
            for _ in range(count):
                self.player.tap_at(*point)
                self.check_page()
                reached.append(set(self.snapshot["actedOn"]))
                self.player.skip_time(interval)
        allowed = reached[0] or aimed
        assert set().union(*reached) <= allowed, f"later taps hit something else: {reached}"

    def hold(self):
        self.player.hold(self.random.choice([self.random_point, self.random_control])())
        self.player.pointer_up()

    def drag(self):
        self.player.start_drag(self.random_point(), self.random_point())
        if self.random.random() < 0.3:
            self.page.keyboard.press(self.random.choice(["Escape", *"udhwse"]))
        self.player.pointer_up()

    def cancelled_touch(self):
        self.player.touch = True
        self.player.start_drag(self.random_point(), self.random_point())
        self.player.send_touch("touchCancel")
        # The browser acknowledges a cancel before the page has handled it.
        self.page.wait_for_function("() => window.monkeyLastPointerEvent !== 'pointerdown'")

    def second_finger(self):
        self.player.touch = True
        first, second = (
            self.random.choice(list(self.snapshot["points"].values())) for _ in range(2)
        )
        self.player.start_drag(second, first)
        self.player.send_touch("touchStart", first, second)
        self.player.send_touch("touchMove", second, first)
        self.player.pointer_up()

    def resize_during_drag(self):
        self.player.start_drag(self.random_point(), self.random_point())
        self.resize()
        self.player.pointer_up()

    def key(self):
        self.page.keyboard.press(self.random.choice(KEYS))

    def leave_dialog(self):
        self.page.keyboard.press("Escape")

    def go_back(self):
        """Back must close something and stay on the page. With nothing open it would leave."""
        view, has_dialog = self.snapshot["view"], self.snapshot["hasDialog"]
        # The coach may finish at any moment, and its mode ends with that.
        if has_dialog or view["mode"] not in ("playing", "watching"):
            self.page.wait_for_function("() => history.state?.open")
            self.page.go_back()

    def right_click(self):
        self.page.mouse.click(*self.random_point(), button="right")

    def follow_a_link(self):
        """Random play seldom gets far, so links take it to variants, puzzles, ends and reviews."""
        variant = self.random.choice(list(VARIANTS.values()))
        late = scatter(self.random, variant.decks, self.random.choice([4, 8]), variant=variant)
        end = self.random.choice([nearly_won, back_and_forth, stuck])()
        links = [
            f"#deal={self.random.randint(1, 9999)}&variant={variant.name}",
            f"#puzzle={self.random.randint(1, 1000)}",
            *map(encode_position_link, (late, end)),
            self.careless_game_link(variant),
        ]
        self.player.follow_link(self.random.choices(links, [2, 2, 3, 1, 2])[0])
        self.check_page()
        confirm_buttons = [one for one in self.snapshot["controls"] if "primary" in one["kind"]]
        if self.snapshot["hasDialog"] and confirm_buttons:
            self.player.tap_at(*confirm_buttons[0]["point"])

    def careless_game_link(self, variant):
        origin = numbered(self.random.randint(1, 9999), variant.name)
        game = Game(origin.start)
        for move in careless_line(origin.start, seed=0):
            game.play(move)
        return encode_game_link(origin, game)

    def choose_game(self, variant):
        self.page.evaluate("() => document.getElementById('game-name').click()")
        self.page.locator(f'[data-variant="{variant}"]').dispatch_event("click")
        self.check_page()
        assert self.snapshot["view"]["variant"] == variant

    def choose_from_more(self):
        self.page.evaluate("() => document.querySelector('.tool-more').click()")
        items = self.page.locator("dialog .menu button:enabled")
        items.nth(self.random.randrange(items.count())).dispatch_event("click")

    def resize(self):
        self.player.resize(*self.random.choice(SIZES))

    def reload(self):
        """The player's own game comes back as it was, whatever was on show."""
        before = self.snapshot["view"]["mode"], saved_game(self.snapshot["save"]).position
        self.player.reload()
        self.check_page()
        assert before[0] == "watching" or saved_game(self.snapshot["save"]).position == before[1]

    def check_landing(self):
        """Every card must come to rest in its place. In other modes cards move by themselves."""
        if self.snapshot["view"]["mode"] in ("playing", "puzzling"):
            self.page.keyboard.press("Shift")  # Skips a celebration.
            self.page.wait_for_function("() => monkeyMisplacedCards().length === 0")
