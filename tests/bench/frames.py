"""Traces a whole game by touch, with the main thread slowed fourfold."""

import json

from lucas.controls import tap_target
from lucas.deals import deal
from lucas.moves import DRAW, ENDS_OF
from lucas.rules import play
from lucas.solver import solve
from support.player import PHONE, ends_of
from support.timing import bench_player, spread

DEAL = 7
PAUSE_MS = 260

# A transition's first frame is the one in which its transitionrun event is dispatched.
WATCH_TAPS = """() => {
  window.delays = [];
  let tapped = null;
  addEventListener("pointerup", (event) => { tapped = window.isTap && event.timeStamp; }, true);
  addEventListener("transitionrun", () => {
    if (tapped) delays.push(performance.now() - tapped);
    tapped = null;
  });
}"""


def play_game(player):
    position = deal(DEAL)
    for count, move in enumerate(solve(position).moves):
        source, target = ENDS_OF.get(move, (None, None))
        is_tap = move == DRAW or tap_target(position, source) == target
        player.page.evaluate("(isTap) => { window.isTap = isTap; }", is_tap)
        if not is_tap:
            player.drag(*ends_of(move))
        else:
            player.tap("stock" if move == DRAW else ends_of(move)[0])
        player.page.wait_for_timeout(PAUSE_MS)
        assert player.moves > count
        position = play(position, move)
        if player.state == "won":
            break
    player.page.evaluate("() => { window.isTap = false; }")
    player.page.wait_for_timeout(5000)
    player.tap_at(5, 300)
    player.page.locator("#ending .primary").tap()
    player.page.wait_for_timeout(1500)


def main_thread_tasks(trace):
    """Each task's length on the clock, in milliseconds."""
    events = json.loads(trace)["traceEvents"]
    names = (event for event in events if event["name"] == "thread_name")
    mains = {(e["pid"], e["tid"]) for e in names if e["args"]["name"] == "CrRendererMain"}
    tasks = (e for e in events if e["name"] == "RunTask" and (e["pid"], e["tid"]) in mains)
    return [task["dur"] / 1000 for task in tasks if "dur" in task]


if __name__ == "__main__":
    with bench_player(PHONE, reduced_motion="no-preference") as player:
        player.visit(f"#deal={DEAL}").page.wait_for_timeout(3000)
        player.page.evaluate(WATCH_TAPS)
        player.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        browser = player.context.browser
        browser.start_tracing(
            page=player.page, categories=["disabled-by-default-devtools.timeline"]
        )
        play_game(player)
        tasks = main_thread_tasks(browser.stop_tracing())
        print(
            f"main-thread tasks: {spread(tasks)}; over 50 ms: {[round(t) for t in tasks if t > 50]}"
        )
        print(f"tap to first frame of motion: {spread(player.page.evaluate('delays'))}")
