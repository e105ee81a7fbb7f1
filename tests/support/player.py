"""A player at the page, using only what a person has: the screen, a pointer and keys."""

import json
import time
from contextlib import contextmanager

from lucas.playing.attempt import open_attempt
from lucas.rules.moves import DRAW
from lucas.solver import solve
from lucas.stored.links import encode_position_link
from lucas.stored.saves import read_save

PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1440, "height": 900}}
QUIET_PROFILE = {"reduced_motion": "reduce", "service_workers": "block", "locale": "en-GB"}
DOUBLE_CLICK_SECONDS = 0.37
START_TIMEOUT_MS = 90_000

READ_TABLE = """() => {
  const places = {};
  for (const { dataset } of document.querySelectorAll("[data-card]")) {
    (places[dataset.at] ??= []).push([Number(dataset.index), dataset.card]);
  }
  for (const cards of Object.values(places)) cards.sort((one, other) => one[0] - other[0]);
  return places;
}"""

READ_SAVE = """() => JSON.parse(localStorage[`lucas:${sessionStorage["lucas:slot"]}`]).save"""

TOP_BOX = """(place) => {
  const cards = [...document.querySelectorAll(`[data-at="${place}"]`)];
  cards.sort((one, other) => one.dataset.index - other.dataset.index);
  const top = cards.at(-1) ?? document.querySelector(`[data-pile="${place}"]`);
  return top.getBoundingClientRect().toJSON();
}"""

READ_BOXES = """() => [...document.querySelectorAll("[data-card]")].map((card) => {
  const { x, y } = card.getBoundingClientRect();
  return [card.dataset.at, card.dataset.index, x, y, card.style.zIndex].join();
}).sort()"""

# The page draws its seeds for new deals from here.
SEEDED_RANDOM = """{
  let state = %d;
  crypto.getRandomValues = (words) => {
    state += Number(sessionStorage.draws = Number(sessionStorage.draws ?? 0) + 1);
    return words.fill(Math.imul(state, 2654435761));
  };
}"""

MOVES = "parseInt(document.getElementById('moves').textContent.replace(',', ''))"


def places_of(position):
    """The face-up cards as the page should show them, leaving out empty places."""
    places = {str(number): pile for number, pile in enumerate(position.tableau, 1)}
    places |= {f"f{number}": pile for number, pile in enumerate(position.foundations, 1)}
    places["waste"] = position.waste
    return {name: list(cards) for name, cards in places.items() if cards}


def ends_of(move):
    source, target = move.split("-")
    return "waste" if source == "w" else source, target.replace("f", "f1")


class Player:
    def __init__(self, context, url, touch):
        self.context, self.url, self.touch = context, url, touch
        self.page = context.new_page()
        self.page.set_default_timeout(30_000)
        self.faults = []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", self._hear)
        self.devtools = context.new_cdp_session(self.page)
        self._last_tap = (None, 0)

    def _hear(self, message):
        if message.type in ("error", "warning") and "blocked by Playwright" not in message.text:
            self.faults.append(message.text)

    def visit(self, link=""):
        self.page.goto(self.url + link)
        return self.ready()

    def lay(self, position):
        return self.visit(encode_position_link(position))

    def leave(self):
        """Goes to an empty page of the same origin, where the game's storage can be changed."""
        empty = {"content_type": "text/html", "body": '<link rel="icon" href="data:,">'}
        self.page.route("**/elsewhere", lambda route: route.fulfill(**empty))
        self.page.goto(self.url + "elsewhere")
        return self

    def hold_engine(self):
        """Keeps Python from starting on each later visit, until the returned function is called."""
        held = []
        self.page.route("**/*.wasm", lambda route: held.append(route))

        def start_engine():
            while not held:
                self.page.wait_for_timeout(20)
            held.pop().continue_()

        return start_engine

    def reload(self):
        self.page.reload()
        return self.ready()

    def ready(self):
        self.page.wait_for_selector('body:not([data-state="loading"])', timeout=START_TIMEOUT_MS)
        assert self.state != "error", self.page.inner_text("#failure")
        return self

    def follow(self, link):
        """Opens a link in the running page."""
        self.page.evaluate("(link) => { location.hash = link; }", link)
        self.page.wait_for_function("() => !location.hash")

    def follow_position(self, position):
        self.follow(encode_position_link(position))

    def seed_new_deals(self, seed):
        self.context.add_init_script(SEEDED_RANDOM % seed)

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.evaluate(
            "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )

    def second_tab(self):
        return Player(self.context, self.url, self.touch)

    @property
    def state(self):
        return self.page.get_attribute("body", "data-state")

    @property
    def moves(self):
        return int(self.page.text_content("#moves").split()[0].replace(",", ""))

    @property
    def table(self):
        places = self.page.evaluate(READ_TABLE)
        for name, cards in places.items():
            assert [index for index, _ in cards] == list(range(len(cards))), name
        return {name: [card for _, card in cards] for name, cards in places.items()}

    @property
    def saved(self):
        """The stored game, replayed here through the rules."""
        return self.replayed(self.page.evaluate(READ_SAVE))

    @staticmethod
    def replayed(save):
        return open_attempt(read_save(save))

    @property
    def card_boxes(self):
        return self.page.evaluate(READ_BOXES)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).tap() if self.touch else self.button(name).click()

    def wait_for_moves(self, count):
        self.page.wait_for_function(f"() => {MOVES} === {count}")

    def wait_for_more_moves(self, count):
        self.page.wait_for_function(f"() => {MOVES} > {count}")

    def wait_for_state(self, state):
        self.page.wait_for_selector(f'body[data-state="{state}"]')

    def wait_for_text(self, selector, text):
        self.page.locator(selector).filter(has_text=text).first.wait_for(state="attached")

    def settle(self):
        """Waits for the engine to answer what has been asked of it, and for cards to land."""
        self.page.wait_for_function(
            """() => !document.body.hasAttribute("data-asking") && !document.getAnimations().some(
              (animation) => animation instanceof CSSTransition)"""
        )

    def point(self, place):
        box = self.page.evaluate(TOP_BOX, place)
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap_at(self, x, y):
        self.page.touchscreen.tap(x, y) if self.touch else self.page.mouse.click(x, y)

    def tap_when(self, point, moment):
        """A touch that carries its own time, so that a busy machine cannot break a rhythm."""
        for kind, touches in (("touchStart", [{"x": point[0], "y": point[1]}]), ("touchEnd", [])):
            event = {"type": kind, "touchPoints": touches, "timestamp": moment}
            self.devtools.send("Input.dispatchTouchEvent", event)

    def tap(self, place):
        last, when = self._last_tap
        if last == place != "stock":
            time.sleep(max(0, when + DOUBLE_CLICK_SECONDS - time.monotonic()))
        self.tap_at(*self.point(place))
        self._last_tap = (place, time.monotonic())

    def fingers(self, kind, *points):
        touches = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def down(self, point):
        if self.touch:
            return self.fingers("touchStart", point)
        self.page.mouse.move(*point)
        return self.page.mouse.down()

    def slide(self, point):
        self.fingers("touchMove", point) if self.touch else self.page.mouse.move(*point)

    def up(self):
        self.fingers("touchEnd") if self.touch else self.page.mouse.up()

    def carry(self, start, end):
        """A drag that has not been let go."""
        self.down(start)
        self.slide(((start[0] + end[0]) / 2, (start[1] + end[1]) / 2))
        self.slide(end)

    def drag(self, source, target):
        self.carry(self.point(source), self.point(target))
        self.up()

    def play(self, *moves):
        for move in moves:
            before = self.moves
            if move == DRAW:
                self.tap("stock")
            else:
                self.drag(*ends_of(move))
            self.wait_for_more_moves(before)

    def win(self):
        for move in solve(self.saved.game.position).moves:
            if self.state != "won":
                self.play(move)
        self.wait_for_state("won")

    def hint(self):
        self.press("Hint")
        return self.hinted_move()

    def hinted_move(self):
        source = self.page.locator('[data-hint="from"]').get_attribute("data-pile")
        if source == "stock":
            return DRAW
        target = self.page.locator('[data-hint="to"]').get_attribute("data-pile")
        return "-".join(place if place.isdigit() else place[0] for place in (source, target))

    def set(self, label, on=True):
        self.press("Settings")
        self.page.get_by_label(label, exact=True).set_checked(on)
        self.press("Close")

    def choose(self, item):
        self.press("More")
        self.page.locator("dialog").get_by_role("button", name=item, exact=True).click()

    def records(self):
        """Opens Records, and reads its totals."""
        self.choose("Records")
        figures = self.page.locator("dialog .figures").first
        figures.wait_for()
        names, values = (figures.locator(tag).all_inner_texts() for tag in ("dt", "dd"))
        return dict(zip(names, values, strict=True))


@contextmanager
def seat(browser, url, device=DESKTOP, settings=None, **options):
    """A player in a fresh profile. Motion is reduced unless asked for."""
    context = browser.new_context(**QUIET_PROFILE | device | options)
    if settings:
        stored = json.dumps(json.dumps({"version": 1, **settings}))
        context.add_init_script(f'if (location.host) localStorage["lucas:settings"] ??= {stored}')
    try:
        yield Player(context, url, device.get("has_touch", False))
    finally:
        context.close()
