"""Times hints and reviews in Chromium, on the real worker, from the press to the screen."""

import argparse
from collections import Counter
from itertools import islice
from math import inf

from lucas.playing.origin import numbered
from lucas.rules.variants import DEFAULT_VARIANT, VARIANTS
from lucas.stored.links import encode_game_link
from support.coaching import careless_positions, lost_games
from support.positions import slow_to_decide
from support.timing import bench_player, summarise_ms

FIRST_DEAL = 500_001

DEFINE_TIMED = """() => {
  window.timed = (act, isDone) => new Promise((done) => {
    const start = performance.now();
    const watcher = new MutationObserver(() => {
      const result = isDone();
      if (!result) return;
      watcher.disconnect();
      done([performance.now() - start, result]);
    });
    const changes = { childList: true, attributes: true, characterData: true };
    watcher.observe(document.body, { subtree: true, ...changes });
    act();
  });
}"""

TIME_HINT = """() => timed(
  () => document.querySelector(".tool-hint").click(),
  () => document.getElementById("message-area").textContent.match(
    /Still looking|win is left|could not be won|No win found|way forward/)?.[0] ??
    (document.querySelector('[data-hint="from"]') && "Winning"),
)"""

TIME_DRAW = """() => {
  const moves = document.getElementById("moves");
  const before = moves.textContent;
  const press = () => document.dispatchEvent(new KeyboardEvent("keydown", { key: "d" }));
  return timed(press, () => moves.textContent !== before);
}"""

# The time until each of the review's answers is on show.
TIME_REVIEW = """(link) => {
  const caption = () => document.querySelector(".review-text")?.textContent ?? "";
  const until = (words) => timed(() => {}, () => words.test(caption()));
  const [first, report] = [/lost the game|at least|from the start/, /look|mistake/].map(until);
  const isOver = () => document.querySelector(".review progress[data-done]") !== null;
  const exact = timed(
    () => { location.hash = link; },
    () => caption().match(/lost the game|from the start/)?.[0] ?? (isOver() && "inexact"),
  );
  const timeout = new Promise((done) => setTimeout(done, 12000, [Infinity, "inexact"]));
  return Promise.all([first, report, exact].map((answer) => Promise.race([answer, timeout])));
}"""


def open_position(player, position):
    player.follow_position(position)
    if player.page.locator("dialog").count():
        player.press("Open the link")
    player.wait_until_idle()


def time_hints(player, count, variant):
    fresh, known, outlooks = [], [], Counter()
    for position in careless_positions(count, FIRST_DEAL, variant):
        open_position(player, position)
        took, outlook = player.page.evaluate(TIME_HINT)
        fresh.append(took)
        outlooks[outlook] += 1
        if outlook == "Winning":
            # A tap follows the hint, whether it points at one card or at a run.
            player.wait_until_idle()
            player.tap(player.page.get_attribute('[data-hint="from"]', "data-pile"))
            player.wait_for_more_moves(0)
            if player.state != "won":
                player.wait_until_idle()
                known.append(player.page.evaluate(TIME_HINT)[0])
    print(f"{variant}, first hint: {summarise_ms(fresh)}; {dict(outlooks)}")
    print(f"{variant}, hint along a known line: {summarise_ms(known)}")


def time_moves_during_search(player):
    delays = {"is idle": [], "searches": []}
    open_position(player, slow_to_decide())
    for attempt in range(10):
        for solver, times in delays.items():
            if solver == "searches":
                player.press("Hint")
            player.page.wait_for_timeout(500 + 100 * attempt)
            times.append(player.page.evaluate(TIME_DRAW)[0])
            player.press("Undo")
    for solver, times in delays.items():
        print(f"a move while the solver {solver}: {summarise_ms(times)}")


def time_reviews(player, count):
    first, report, exact = [], [], []
    for number, game in islice(lost_games(FIRST_DEAL), count):
        link = encode_game_link(numbered(number, "two-deck"), game)
        (answered, _), (reported, _), (settled, outcome) = player.page.evaluate(TIME_REVIEW, link)
        player.press("Close review")
        player.wait_until_idle()
        first.append(answered)
        report.append(reported)
        exact.append(inf if outcome == "inexact" else settled)
    print(f"the moments: {summarise_ms(report)}")
    print(f"the losing move, best answer so far: {summarise_ms(first)}")
    print(f"the losing move, exact: {summarise_ms(exact)}; not within 12 s: {exact.count(inf)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=100, help="0 times reviews alone")
    parser.add_argument("--games", type=int, default=100, help="0 times hints alone")
    parser.add_argument(
        "--variant", nargs="+", choices=VARIANTS, default=[DEFAULT_VARIANT], help="for the hints"
    )
    args = parser.parse_args()
    with bench_player() as player:
        player.visit().page.evaluate(DEFINE_TIMED)
        if args.positions:
            for variant in args.variant:
                time_hints(player, args.positions, variant)
            time_moves_during_search(player)
        if args.games:
            time_reviews(player, args.games)
