"""Traces a whole game by touch, with the main thread slowed.

A bare page with one sliding square is traced too, to show what the machine itself can do.
"""

import argparse
import json

from lucas.playing.gestures import tap_target
from lucas.rules.deals import deal
from lucas.rules.legality import play
from lucas.rules.moves import DRAW, ENDS_OF
from lucas.solver import solve
from support.player import PHONE, move_places
from support.timing import bench_player, summarise_ms

DEAL = 7
PAUSE_MS = 300
FINGER_DOWN_MS = 70
BARE_TAPS = 200

BARE_PAGE = """<meta name="viewport" content="width=device-width">
<body style="height: 600px; touch-action: none">
<div style="width: 50px; height: 70px; background: red; transition: 220ms; will-change: transform">
</div><script>
  const { style } = document.querySelector("div");
  onpointerup = () => { style.transform = style.transform ? "" : "translate(200px)"; };
</script>"""

# transitionrun comes in the frame after the one that started the transition.
RECORD_TAP_DELAYS = """() => {
  window.delays = [];
  let tapped = null;
  addEventListener("pointerup", (event) => { tapped = window.isTap && event.timeStamp; }, true);
  addEventListener("transitionrun", () => {
    if (tapped) delays.push(performance.now() - tapped);
    tapped = null;
  });
}"""


def tap(player, point):
    """A tap that lasts as long as a finger's. Playwright's own has no duration."""
    player.pointer_down(point)
    player.page.wait_for_timeout(FINGER_DOWN_MS)
    player.pointer_up()


def play_moves(player):
    """Wins the deal, and yields after each move."""
    position = deal(DEAL)
    for count, move in enumerate(solve(position).moves):
        source, target = ENDS_OF.get(move, (None, None))
        is_tap = move == DRAW or tap_target(position, source) == target
        player.page.evaluate("(isTap) => { window.isTap = isTap; }", is_tap)
        if not is_tap:
            player.drag(*move_places(move))
        else:
            tap(player, player.centre_of("stock" if move == DRAW else move_places(move)[0]))
        player.page.wait_for_timeout(PAUSE_MS)
        assert player.moves > count
        position = play(position, move)
        yield
        if player.state == "won":
            break


def play_game(player):
    """Wins the deal, watches the celebration and starts the next game."""
    yield from play_moves(player)
    player.page.evaluate("() => { window.isTap = false; }")
    player.page.wait_for_timeout(5000)
    player.tap_at(5, 300)
    player.page.locator("#end-panel .primary").tap()
    player.page.wait_for_timeout(1500)


def main_thread_tasks(trace):
    """The wall-clock duration of each main-thread task, in milliseconds."""
    events = json.loads(trace)["traceEvents"]
    names = (event for event in events if event["name"] == "thread_name")
    mains = {(e["pid"], e["tid"]) for e in names if e["args"]["name"] == "CrRendererMain"}
    tasks = (e for e in events if e["name"] == "RunTask" and (e["pid"], e["tid"]) in mains)
    return [task["dur"] / 1000 for task in tasks if "dur" in task]


def tap_bare_page(player):
    """Taps the bare page, and yields after each tap."""
    player.page.evaluate("() => { window.isTap = true; }")
    for _ in range(BARE_TAPS):
        tap(player, (100, 200))
        player.page.wait_for_timeout(PAUSE_MS)
        yield


def report(name, player, moves, slowdown):
    player.page.wait_for_timeout(3000)
    player.page.evaluate(RECORD_TAP_DELAYS)
    player.devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    browser = player.context.browser
    browser.start_tracing(page=player.page, categories=["disabled-by-default-devtools.timeline"])
    for _ in moves:
        pass
    tasks = main_thread_tasks(browser.stop_tracing())
    print(f"{name}\n  tasks: {summarise_ms(tasks)}; {sum(task > 50 for task in tasks)} over 50 ms")
    print(f"  tap to the transition's second frame: {summarise_ms(player.page.evaluate('delays'))}")


def parse_slowdown(description):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--slowdown", type=int, default=4)
    return parser.parse_args().slowdown


if __name__ == "__main__":
    slowdown = parse_slowdown(__doc__)
    with bench_player(PHONE, reduced_motion="no-preference") as player:
        report("Lucas", player.visit(f"#deal={DEAL}"), play_game(player), slowdown)
        player.visit_blank_page().page.set_content(BARE_PAGE)
        report("a bare page", player, tap_bare_page(player), slowdown)
