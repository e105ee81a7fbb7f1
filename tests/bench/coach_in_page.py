"""Times hints and reviews in Chromium, on the real worker, from the press to the screen."""

import argparse
from collections import Counter

from lucas.playing.origin import numbered
from lucas.stored.links import encode_game_link
from support.coaching import careless_game, careless_positions
from support.positions import slow_to_decide
from support.timing import bench_player, spread

FIRST_DEAL = 500_001

TIMER = """() => {
  window.timed = (act, isDone) => new Promise((done) => {
    const start = performance.now();
    const watcher = new MutationObserver(() => {
      const result = isDone();
      if (!result) return;
      watcher.disconnect();
      done([performance.now() - start, result]);
    });
    watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
    act();
  });
}"""

HINT = """() => timed(
  () => document.querySelector(".tool-hint").click(),
  () => document.getElementById("message").textContent.match(/Winning|is left|found|forward/)?.[0],
)"""

DRAW = """() => {
  const moves = document.getElementById("moves");
  const before = moves.textContent;
  const press = () => document.dispatchEvent(new KeyboardEvent("keydown", { key: "d" }));
  return timed(press, () => moves.textContent !== before);
}"""

REVIEW = """(link) => timed(
  () => { location.hash = link; },
  () => document.querySelector(".review p")?.textContent
    .match(/lost the game|known to be|from the start|throughout/)?.[0],
)"""


def lay(player, position):
    player.follow_position(position)
    if player.page.locator("dialog").count():
        player.press("Open the link")
    player.settle()


def time_hints(player, count):
    fresh, known, outlooks = [], [], Counter()
    for position in careless_positions(count, FIRST_DEAL):
        lay(player, position)
        took, outlook = player.page.evaluate(HINT)
        fresh.append(took)
        outlooks[outlook] += 1
        if outlook == "Winning":
            player.play(player.hinted_move())
            if player.state != "won":
                player.settle()
                known.append(player.page.evaluate(HINT)[0])
    print(f"first hint: {spread(fresh)}; {dict(outlooks)}")
    print(f"hint along a known line: {spread(known)}")


def time_moves_while_thinking(player):
    delays = {"rests": [], "thinks": []}
    lay(player, slow_to_decide())
    for attempt in range(20):
        for solver, times in delays.items():
            if solver == "thinks":
                player.press("Hint")
            player.page.wait_for_timeout(500 + 100 * attempt)
            times.append(player.page.evaluate(DRAW)[0])
            player.press("Undo")
    for solver, times in delays.items():
        print(f"a move while the solver {solver}: {spread(times)}")


def time_reviews(player, count):
    times, outcomes, number = [], Counter(), FIRST_DEAL
    while len(times) < count:
        game, number = careless_game(number), number + 1
        if not game.won:
            link = encode_game_link(numbered(number - 1, "two-deck"), game)
            took, outcome = player.page.evaluate(REVIEW, link)
            player.press("Close review")
            player.settle()
            outcomes[outcome] += 1
            times += [took] * (outcome != "throughout")
    print(f"the losing move of a lost game: {spread(times)}; {dict(outcomes)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=200)
    parser.add_argument("--games", type=int, default=40)
    args = parser.parse_args()
    with bench_player() as player:
        player.visit().page.evaluate(TIMER)
        time_hints(player, args.positions)
        time_moves_while_thinking(player)
        time_reviews(player, args.games)
