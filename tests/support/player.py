"""Drives the page as a person does: by the screen, a pointer and keys."""

import json
from contextlib import contextmanager
from pathlib import Path

from lucas.playing.live_game import open_record
from lucas.rules.moves import DRAW, card_count
from lucas.solver import solve
from lucas.stored.links import encode_position_link
from lucas.stored.saves import read_save

PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1440, "height": 900}}
DEFAULT_OPTIONS = {"reduced_motion": "reduce", "service_workers": "block", "locale": "en-GB"}
# This only ends a test that has failed. No test relies on it to catch a fault.
TIMEOUT_MS = 90_000
# Longer than any sequence of gliding cards, and than the page's delayed work after start-up.
ALL_SHORT_TIMERS_MS = 2800
LONG_PRESS_MS = 1100
FAKE_CLOCK = Path(__file__).with_name("fake_clock.js")

READ_TABLE = """() => {
  const places = {};
  for (const { dataset } of document.querySelectorAll("[data-card]")) {
    (places[dataset.at] ??= []).push([Number(dataset.index), dataset.card]);
  }
  for (const cards of Object.values(places)) cards.sort((one, other) => one[0] - other[0]);
  return places;
}"""

READ_SAVE = """() => JSON.parse(sessionStorage["lucas:table"]).save"""

TOP_CARD_BOX = """(place) => {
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
IS_ASKING = 'document.body.hasAttribute("data-asking")'
IS_GLIDING = "document.getAnimations().some((animation) => animation instanceof CSSTransition)"
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"

SET_HIDDEN = """(isHidden) => {
  if (isHidden) Object.defineProperty(document, "hidden", { value: true, configurable: true });
  else delete document.hidden;
  document.dispatchEvent(new Event("visibilitychange"));
}"""

# This reacts inside the page, where the search cannot finish before the test has acted.
ON_FIRST_PROGRESS = """() => {
  const message = document.getElementById("message");
  window.firstProgress = null;
  new MutationObserver((_, observer) => {
    if (!message.textContent.includes("Thinking")) return;
    observer.disconnect();
    window.firstProgress = message.textContent;
    %s;
  }).observe(message, { childList: true });
}"""

# The middle of what shows of a card, which is `count` from the top of a place.
CARD_POINT = """([place, count]) => {
  const cards = [...document.querySelectorAll(`[data-at="${place}"]`)];
  cards.sort((one, other) => other.dataset.index - one.dataset.index);
  const card = cards[count - 1] ?? document.querySelector(`[data-pile="${place}"]`);
  const [box, cover] = [card, cards[count - 2]].map((each) => each?.getBoundingClientRect());
  // Off centre, since the page takes a press on a pile's exact centre for a screen reader's.
  return [box.x + box.width / 2 - 5, (box.y + (cover?.y ?? box.bottom)) / 2];
}"""

# Each move is a drag of some cards from one place to another, or a tap on the stock.
PLAY_BY_SCRIPT = f"""async (moves) => {{
  const send = (type, place, count) => {{
    const [clientX, clientY] = ({CARD_POINT})([place, count]);
    document.getElementById("board").dispatchEvent(new PointerEvent(type, {{ clientX, clientY }}));
  }};
  for (const [source, target, count] of moves) {{
    if (document.body.dataset.state === "won") return;
    send("pointerdown", source, count);
    send("pointermove", target, 1);
    send("pointerup", target, 1);
    while ({IS_ASKING}) await new Promise((done) => setTimeout(done));
  }}
}}"""

HOLD_REQUESTS = """() => {
  const [post, held] = [Worker.prototype.postMessage, []];
  Worker.prototype.postMessage = function (message) { held.push([this, message]); };
  window.releaseRequests = () => {
    Worker.prototype.postMessage = post;
    for (const [worker, message] of held) worker.postMessage(message);
  };
}"""


def expected_table(position):
    """The face-up cards as the page should show them, leaving out empty places."""
    places = {str(number): pile for number, pile in enumerate(position.tableau, 1)}
    places |= {f"f{number}": pile for number, pile in enumerate(position.foundations, 1)}
    places["waste"] = position.waste
    return {name: list(cards) for name, cards in places.items() if cards}


def move_places(move):
    """The `data-pile` names of a move's source and target."""
    if move == DRAW:
        return "stock", "stock"
    source, target = move.partition("x")[0].split("-")
    return "waste" if source == "w" else source, target.replace("f", "f1")


def centre_of_element(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def load_save(save):
    """The game in a save, replayed through the rules."""
    return open_record(read_save(save))


class Player:
    """One tab. Its actions wait for the engine's reply, unless they say otherwise."""

    def __init__(self, context, url, touch):
        self.context, self.url, self.touch = context, url, touch
        self.page = context.new_page()
        self.page.set_default_timeout(TIMEOUT_MS)
        self.console_errors = []
        self.page.on("pageerror", lambda error: self.console_errors.append(str(error)))
        self.page.on("console", self._on_console)
        self.devtools = context.new_cdp_session(self.page)

    def _on_console(self, message):
        if message.type in ("error", "warning") and "blocked by Playwright" not in message.text:
            self.console_errors.append(message.text)

    def visit(self, link=""):
        self.page.goto(self.url + link)
        return self.wait_until_ready()

    def open_position(self, position):
        return self.visit(encode_position_link(position))

    def visit_blank_page(self):
        """Goes to an empty page of the same origin, where the game's storage can be changed."""
        empty = {"content_type": "text/html", "body": '<link rel="icon" href="data:,">'}
        self.page.route("**/elsewhere", lambda route: route.fulfill(**empty))
        self.page.goto(self.url + "elsewhere")
        return self

    @contextmanager
    def visit_without_engine(self, link=""):
        """Loads the page, and keeps Python from starting until the block ends."""
        held = []
        self.page.route("**/*.wasm", lambda route: held.append(route))
        self.page.goto(self.url + link)
        with self.paused_timers():  # Or the page would give up on a stalled download.
            yield
            while not held:
                self.wait_for_frames()
            held.pop().continue_()
        self.page.unroute("**/*.wasm")
        self.wait_until_ready().wait_for_engine()

    @contextmanager
    def slow_engine(self):
        """The engine gets no request until the block ends, nor at all if it reloads the page."""
        self.page.evaluate(HOLD_REQUESTS)
        yield
        self.page.evaluate("() => window.releaseRequests?.()")

    def reload(self):
        self.page.reload()
        return self.wait_until_ready()

    def wait_until_ready(self):
        self.page.wait_for_selector('body:not([data-state="loading"])')
        assert self.state != "error", self.page.inner_text("#failure")
        return self

    def follow_link(self, link):
        """Opens a link in the running page."""
        self.page.evaluate("(link) => { location.hash = link; }", link)
        self.page.wait_for_function(f"() => !location.hash && !{IS_ASKING}")

    def follow_position(self, position):
        self.follow_link(encode_position_link(position))

    def seed_new_deals(self, seed):
        self.context.add_init_script(SEEDED_RANDOM % seed)

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        self.wait_for_frames()

    def set_hidden(self, is_hidden):
        """Tells the page that its tab has gone into the background, or has come back."""
        self.page.evaluate(SET_HIDDEN, is_hidden)
        self.wait_for_engine()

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
        return load_save(self.page.evaluate(READ_SAVE))

    @property
    def card_boxes(self):
        return self.page.evaluate(READ_BOXES)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).tap() if self.touch else self.button(name).click()
            self.wait_for_engine()

    def wait_for_moves(self, count):
        self.page.wait_for_function(f"() => {MOVES} === {count}")

    def wait_for_more_moves(self, count):
        self.page.wait_for_function(f"() => {MOVES} > {count}")

    def wait_for_state(self, state):
        self.page.wait_for_selector(f'body[data-state="{state}"]')

    def wait_for_text(self, selector, text):
        self.page.locator(selector).filter(has_text=text).first.wait_for(state="attached")

    def wait_for_engine(self):
        """Waits for the replies to all requests, unless the engine has yet to start."""
        self.page.wait_for_function(
            f'() => !{IS_ASKING} || document.body.dataset.state === "loading"'
        )

    def wait_until_idle(self):
        """Waits for the replies to all requests, and for gliding cards to land."""
        self.page.wait_for_function(f"() => !{IS_ASKING} && !{IS_GLIDING}")

    def wait_for_frames(self):
        self.page.evaluate(f"() => {TWO_FRAMES}")

    def advance_time(self, milliseconds):
        """Fires the timers that fall due, and returns whether the page then has a request out."""
        return self.page.evaluate(f"() => (fakeClock.advance({milliseconds}), {IS_ASKING})")

    def skip_time(self, milliseconds):
        """Moves the page's clock on without firing any timer."""
        self.page.evaluate("(ms) => fakeClock.skip(ms)", milliseconds)

    def finish_timers(self):
        """Fires every short timer now, and waits for what that starts."""
        self.advance_time(ALL_SHORT_TIMERS_MS)
        self.wait_until_idle()

    @contextmanager
    def paused_timers(self):
        """In this block a timer fires only in `advance_time`."""
        self.page.evaluate("fakeClock.pauseTimers(true)")
        yield
        self.page.evaluate("fakeClock.pauseTimers(false)")

    @contextmanager
    def rapid_taps(self):
        """In this block no time passes between taps, except by `skip_time`."""
        usual_gap = self.page.evaluate("fakeClock.tapGap")
        self.page.evaluate("fakeClock.tapGap = 0")
        yield
        self.page.evaluate("(gap) => fakeClock.skip(fakeClock.tapGap = gap)", usual_gap)
        self.page.evaluate("fakeClock.endDeafness()")

    @contextmanager
    def frozen_animations(self):
        self.devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
        yield
        self.devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})

    def centre_of(self, place):
        """The centre of the place's top card, or of the place itself if it is empty."""
        box = self.page.evaluate(TOP_CARD_BOX, place)
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def card_point(self, place, count=1):
        """Where a finger picks up the top `count` cards of a place."""
        self.wait_until_idle()
        return self.page.evaluate(CARD_POINT, [place, count])

    def tap_at(self, x, y):
        """Does not wait for the engine. Nor do `tap` and the other single gestures below."""
        self.page.touchscreen.tap(x, y) if self.touch else self.page.mouse.click(x, y)

    def tap(self, place):
        self.tap_at(*self.centre_of(place))

    def send_touch(self, kind, *points):
        touches = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def pointer_down(self, point):
        if self.touch:
            return self.send_touch("touchStart", point)
        self.page.mouse.move(*point)
        return self.page.mouse.down()

    def pointer_move(self, point):
        self.send_touch("touchMove", point) if self.touch else self.page.mouse.move(*point)

    def pointer_up(self):
        self.send_touch("touchEnd") if self.touch else self.page.mouse.up()

    def hold(self, point):
        """A long press that has not been released."""
        self.pointer_down(point)
        self.advance_time(LONG_PRESS_MS)

    def start_drag(self, start, end):
        """A drag that has not been released."""
        self.pointer_down(start)
        self.pointer_move(((start[0] + end[0]) / 2, (start[1] + end[1]) / 2))
        self.pointer_move(end)

    def drag(self, source, target):
        self.start_drag(self.centre_of(source), self.centre_of(target))
        self.pointer_up()

    def play(self, *moves):
        self.wait_until_idle()
        for move in moves:
            before = self.moves
            if move == DRAW:
                self.tap("stock")
            else:
                self.drag(*move_places(move))
            self.page.wait_for_function(f"() => {MOVES} > {before} && !{IS_GLIDING}")

    def play_by_script(self, moves):
        """Plays with scripted events, which cost far less than real input. It stops at a win."""
        self.wait_until_idle()
        drags = [(*move_places(move), card_count(move)) for move in moves]
        self.page.evaluate(PLAY_BY_SCRIPT, drags)

    def play_to_win(self):
        self.wait_until_idle()
        self.play_by_script(solve(self.saved.game.position).moves)
        assert self.state == "won"

    def ask_for_hint(self):
        """Waits for the final hint, since a slow machine is given another meanwhile."""
        self.press("Hint")
        self.hinted_move()
        self.page.locator("#message", has_text="Still looking").wait_for(state="detached")
        return self.hinted_move()

    def interrupt_hint(self, script):
        """Presses Hint, and runs `script` on the search's first progress, whose text it returns."""
        self.page.evaluate(ON_FIRST_PROGRESS % script)
        self.press("Hint")
        progress = self.page.wait_for_function("() => window.firstProgress").json_value()
        self.wait_for_engine()
        return progress

    def hinted_move(self):
        source = self.page.locator('[data-hint="from"]').get_attribute("data-pile")
        if source == "stock":
            return DRAW
        target = self.page.locator('[data-hint="to"]').get_attribute("data-pile")
        return "-".join(place if place.isdigit() else place[0] for place in (source, target))

    def change_setting(self, label, on=True):
        self.press("Settings")
        control = self.page.get_by_label(label, exact=True)
        if not control.is_visible():
            self.page.locator("dialog summary").click()
        control.set_checked(on)
        self.press("Close")

    def choose_from_more(self, item):
        self.press("More")
        self.page.locator("dialog").get_by_role("button", name=item, exact=True).click()
        self.wait_for_engine()

    def choose_game(self, name):
        self.page.click("#game-name")
        self.page.locator("dialog").get_by_role("button", name=name, exact=True).click()
        self.wait_until_idle()

    def open_records(self):
        """Opens Records, and returns its totals by name."""
        self.choose_from_more("Records")
        figures = self.page.locator("dialog .figures").first
        figures.wait_for()
        names, values = (figures.locator(tag).all_inner_texts() for tag in ("dt", "dd"))
        return dict(zip(names, values, strict=True))


@contextmanager
def open_player(browser, url, device=DESKTOP, settings=None, *, fake_clock=True, **options):
    """A player in a new browser profile. `options` are those of Playwright's `new_context`."""
    context = browser.new_context(**DEFAULT_OPTIONS | device | options)
    if fake_clock:
        context.add_init_script(path=FAKE_CLOCK)
    if settings:
        stored = json.dumps(json.dumps({"version": 1, **settings}))
        context.add_init_script(f'if (location.host) localStorage["lucas:settings"] ??= {stored}')
    try:
        yield Player(context, url, device.get("has_touch", False))
    finally:
        context.close()
