"""A seeded monkey at the real page. After each step the screen must equal the engine."""

import random
from collections import Counter

from lucas.rules.cards import DECK
from lucas.rules.legality import legal_moves
from lucas.rules.moves import DRAW
from support.player import ends_of, places_of

SIZES = [(390, 664), (320, 568), (667, 375), (820, 1180), (1440, 900)]
KEYS = [
    *"duurrhflt w?",
    "Enter",
    "Escape",
    "Tab",
    "ArrowLeft",
    "ArrowRight",
    "ArrowUp",
    "ArrowDown",
]
SWITCHES = ["Autoplay", "Auto complete", "Move runs", "Send safe cards home", "Left-handed"]
SWITCHES += ["Live verdict", "Tap a card, then its place"]
MENU = ["Records", "Daily deal", "How to play", "Review this game", "Watch the solver finish"]

# One look at everything, so that a watched solver cannot move between two readings.
LOOK = """() => {
  const slot = JSON.parse(localStorage[`lucas:${sessionStorage["lucas:slot"]}`]);
  const cards = [...document.querySelectorAll(".card")];
  return {
    save: slot.save,
    state: document.body.dataset.state,
    reviewing: Boolean(document.querySelector(".review")),
    moves: parseInt(document.getElementById("moves").textContent.replace(",", "")),
    cards: cards.map(({ dataset }) => [dataset.at, Number(dataset.index), dataset.card]),
    carried: document.querySelectorAll(".carried").length,
  };
}"""

# Each card must have landed over its own place, and above the card under it.
STRAYS = """() => [...document.querySelectorAll("[data-card]")].filter((card) => {
  const [box, place] = [card, document.querySelector(`[data-pile="${card.dataset.at}"]`)].map(
    (element) => element.getBoundingClientRect());
  const isFanned = card.dataset.at === "waste" && document.querySelector(
    `[data-at=waste][data-index="${Number(card.dataset.index) + 1}"]`);
  const isInside = box.left > place.left - 2 && box.right < place.right + 2
    && box.top > place.top - 2 && box.bottom < place.bottom + 2;
  return !(isInside || isFanned) || card.style.zIndex !== String(Number(card.dataset.index) + 2);
}).map((card) => card.dataset.card)"""


class Monkey:
    """Needs a player with touch. It also uses the mouse, as on a laptop with a touch screen."""

    def __init__(self, player, seed):
        self.player, self.page, self.chance = player, player.page, random.Random(seed)
        self.tally = Counter()
        self.weights = {
            self.legal_move: 240,
            self.tap: 170,
            self.drag: 100,
            self.cancelled_touch: 40,
            self.second_finger: 40,
            self.turn_in_mid_drag: 10,
            self.key: 160,
            self.tool: 130,
            self.dialog: 25,
            self.switch: 15,
            self.notice_or_bar: 40,
            self.resize: 15,
            self.new_deal: 4,
            self.reload: 2,
            self.check_landing: 30,
        }

    def run(self, steps):
        for step in range(steps):
            action = self.chance.choices(list(self.weights), list(self.weights.values()))[0]
            self.player.touch = self.chance.random() < 0.6
            try:
                action()
                self.check()
            except Exception as error:
                error.add_note(f"at step {step}, {action.__name__}")
                raise
            self.tally[action.__name__] += 1

    def check(self):
        self.page.wait_for_function("() => !document.body.hasAttribute('data-asking')")
        seen = self.page.evaluate(LOOK)
        game = self.player.replayed(seen["save"]).game
        assert self.player.faults == [] and seen["carried"] == 0
        face_up = sorted(tuple(card) for card in seen["cards"] if card[0])
        assert not Counter(card for *_, card in face_up) - Counter(DECK * 2)
        assert len(seen["cards"]) in (52, 104)
        if not seen["reviewing"]:
            places = places_of(game.position).items()
            assert face_up == sorted(
                (at, *card) for at, cards in places for card in enumerate(cards)
            )
            assert len(seen["cards"]) - len(face_up) == len(game.position.stock)
            assert seen["moves"] == game.cursor
            assert seen["state"] == ("won" if game.won else "stuck" if game.stuck else "playing")
        if self.page.locator("dialog").count():
            self.page.keyboard.press("Escape")

    def check_landing(self):
        if (
            self.page.locator(".watch").count()
            or self.page.locator(".review .tool-pause:visible").count()
        ):
            return
        self.page.keyboard.press("Shift")  # Skips a celebration.
        self.page.wait_for_function(f"() => ({STRAYS})().length === 0", timeout=10_000)

    def anywhere(self):
        if self.chance.random() < 0.7:
            return self.player.point(
                self.chance.choice([*map(str, range(1, 14)), "waste", "stock", "f1"])
            )
        box = self.page.locator("#board").bounding_box()
        x, y = self.chance.random(), self.chance.random()
        return box["x"] + x * box["width"], box["y"] + y * box["height"]

    def legal_move(self):
        moves = legal_moves(self.player.saved.game.position) or [DRAW]
        move = self.chance.choice([move for move in moves if move.endswith("f")] or moves)
        self.player.tap("stock") if move == DRAW else self.player.drag(*ends_of(move))

    def tap(self):
        point = self.anywhere()
        for _ in range(self.chance.choice([1, 1, 1, 2, 4])):
            self.player.tap_at(*point)

    def drag(self):
        self.player.carry(self.anywhere(), self.anywhere())
        if self.chance.random() < 0.3:
            self.page.keyboard.press(self.chance.choice(["Escape", "u", "d", "h", "w"]))
        self.player.up()

    def cancelled_touch(self):
        self.player.touch = True
        self.player.carry(self.anywhere(), self.anywhere())
        self.player.fingers("touchCancel")

    def second_finger(self):
        self.player.touch = True
        first, second = self.anywhere(), self.anywhere()
        self.player.carry(self.anywhere(), first)
        self.player.fingers("touchStart", first, second)
        self.player.fingers("touchMove", second, first)
        self.player.up()

    def turn_in_mid_drag(self):
        self.player.carry(self.anywhere(), self.anywhere())
        self.resize()
        self.player.up()

    def key(self):
        self.page.keyboard.press(self.chance.choice(KEYS))

    def click_if_there(self, buttons):
        boxes = buttons.evaluate_all(
            "(all) => all.map((one) => one.getBoundingClientRect().toJSON())"
        )
        if boxes := [box for box in boxes if box["width"]]:
            box = self.chance.choice(boxes)
            self.player.tap_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def tool(self):
        name = self.chance.choices(["undo", "redo", "hint", "restart"], [8, 8, 6, 0.5])[0]
        for _ in range(self.chance.choice([1, 1, 5])):
            self.click_if_there(self.page.locator(f"#play-tools .tool-{name}"))

    def notice_or_bar(self):
        self.click_if_there(self.page.locator("#dock button, #dock input, #message button"))

    def dialog(self):
        self.player.press("More")
        item = self.page.locator("dialog").get_by_role("button", name=self.chance.choice(MENU))
        if item.is_enabled():
            item.click()

    def switch(self):
        self.player.press("Settings")
        self.page.get_by_label(self.chance.choice(SWITCHES), exact=True).click()

    def resize(self):
        self.player.resize(*self.chance.choice(SIZES))

    def new_deal(self):
        self.player.press("Deal options")
        self.page.get_by_label(self.chance.choice(["One deck", "Two decks"])).check()
        self.player.press("Deal")

    def reload(self):
        self.player.reload()
