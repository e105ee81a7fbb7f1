"""Compares a new player's page with one that has 10,000 records and a 5,000-move game.

Then it times opening Records with 1,000 and with 10,000 games, from the press to the first paint.
"""

from statistics import median

from lucas.playing.attempt import new_attempt
from lucas.playing.origin import Origin, numbered
from lucas.solver import solve
from lucas.stored.saves import encode_save
from lucas.stored.summaries import key_of, summary_of
from support.player import seat
from support.positions import with_idle
from support.timing import bench_player, spread

RECORDS, MOVES, ROUNDS = 10_000, 5_000, 9

FILL = """async ([save, rows]) => {
  localStorage["lucas:slot:0"] = JSON.stringify({ version: 2, save, ticks: 0 });
  const request = indexedDB.open("lucas", 1);
  request.onupgradeneeded = () => {
    const store = request.result.createObjectStore("games", { keyPath: "id" });
    for (const row of rows.split("\\n")) {
      const [id, save] = row.split(" ");
      store.put({ id, save });
    }
  };
  await new Promise((done) => { request.onsuccess = done; });
  request.result.close();
}"""

NOTE_START = """new MutationObserver(() => {
  if (document.body?.dataset.state === "playing") window.startedAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });"""

MOVE = """(key) => new Promise((done) => {
  const start = performance.now();
  const watcher = new MutationObserver(() => {
    watcher.disconnect();
    done(performance.now() - start);
  });
  watcher.observe(document.getElementById("moves"), { childList: true });
  document.dispatchEvent(new KeyboardEvent("keydown", { key }));
})"""

OPEN_RECORDS = """() => new Promise((done) => {
  const start = performance.now();
  const watcher = new MutationObserver(() => {
    const played = document.querySelector("dialog dl dd");
    if (!played) return;
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => {
      done([performance.now() - start, Number(played.textContent.replace(",", ""))]);
      document.querySelector("dialog .tool-close").click();
    }));
  });
  watcher.observe(document.body, { childList: true, subtree: true });
  document.querySelector("#app-tools .tool-chart").click();
})"""


def past_games(count):
    """Two won for each given up, on a few deals of each grade."""
    kinds = []
    for number in range(1, 13):
        attempt = new_attempt(numbered(number, "two-deck"), "", 0)
        line = solve(attempt.game.position).moves
        attempt.take_turn(line if number % 3 else line[:60], 1)
        kinds.append(attempt.facts)
    for index in range(count):
        facts, moment = kinds[index % len(kinds)], 1_700_000_000_000 + index * 600_000
        win = facts.first_win and facts.first_win._replace(at=moment)
        facts = facts._replace(id=f"{facts.id}{index * 7919 % 10_007:x}", first_win=win).left(
            moment
        )
        save = encode_save(facts)
        yield f"{key_of(summary_of(facts), save)} {save}"


def prepare(player, records, moves):
    current = new_attempt(Origin(with_idle("8H 7H", "8H")), "now", 0)
    current.game.extend((move, False) for move in ["1-2", "2-1"] * (moves // 2 - 1))
    for move in ("1-2", "2-1"):
        current.take_turn((move,), 1)
    player.context.add_init_script(NOTE_START)
    player.leave().page.evaluate(FILL, [encode_save(current.facts), "\n".join(past_games(records))])
    assert player.visit().moves == moves


def compare(name, times, light, heavy):
    print(f"{name}: {light} {spread(times[0])}; {heavy} {spread(times[1])}")
    print(f"  ratio of medians {median(times[1]) / median(times[0]):.2f}")


def time_play(players):
    starts, moves = ([], []), ([], [])
    for index, player in [*enumerate(players)] * ROUNDS:
        starts[index].append(player.reload().page.evaluate("startedAt"))
        player.page.wait_for_timeout(500)
        for _ in range(20):
            moves[index].append(player.page.evaluate(MOVE, "d"))
            player.page.evaluate(MOVE, "u")
    compare("start-up", starts, "usual", "long history")
    compare("a move", moves, "usual", "long history")


def time_records(players, counts):
    """The first opening of each visit, after a pause and in the instant that the engine is up."""
    for name, pause in (("Records", 1500), ("Records at once", 0)):
        times = ([], [])
        for index, player in [*enumerate(players)] * ROUNDS:
            player.reload().page.wait_for_timeout(pause)
            time, played = player.page.evaluate(OPEN_RECORDS)
            assert played == counts[index]
            times[index].append(time)
        compare(name, times, *(f"{count:,} games" for count in counts))


if __name__ == "__main__":
    with bench_player() as light, seat(light.context.browser, light.url) as heavy:
        prepare(light, 1, 2)
        prepare(heavy, RECORDS, MOVES)
        time_play([light, heavy])
        light.page.close()
        with seat(light.context.browser, light.url) as middling:
            prepare(middling, RECORDS // 10, MOVES)
            time_records([middling, heavy], [RECORDS // 10, RECORDS])
