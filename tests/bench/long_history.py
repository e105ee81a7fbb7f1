"""Compares a new player's page with one that has 10,000 records and a 5,000-move game."""

from statistics import median
from time import perf_counter

from lucas.playing.attempt import new_attempt
from lucas.playing.origin import Origin, numbered
from lucas.solver import solve
from lucas.stored.saves import encode_save, record_of
from support.player import seat
from support.positions import with_idle
from support.timing import bench_player, spread

RECORDS, MOVES, ROUNDS = 10_000, 5_000, 9

FILL = """async ([save, record, count]) => {
  localStorage["lucas:slot:0"] = JSON.stringify({ version: 1, save, ticks: 0 });
  const request = indexedDB.open("lucas", 1);
  request.onupgradeneeded = () => {
    const store = request.result.createObjectStore("games", { keyPath: "id" });
    for (let n = 0; n < count; n++) {
      const id = record.id + n;
      store.put({ id, rank: record.rank, save: record.save.replace(record.id, id) });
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


def prepare(player, records, moves):
    won = new_attempt(numbered(7, "two-deck"), "", 0)
    won.take_turn(solve(won.game.position).moves, 1)
    current = new_attempt(Origin(with_idle("8H 7H", "8H")), "now", 0)
    for move in ["1-2", "2-1"] * (moves // 2):
        current.take_turn((move,), 1)
    player.context.add_init_script(NOTE_START)
    player.leave().page.evaluate(FILL, [encode_save(current), record_of(won), records])
    assert player.visit().moves == moves


if __name__ == "__main__":
    with bench_player() as light, seat(light.context.browser, light.url) as heavy:
        prepare(light, 0, 2)
        prepare(heavy, RECORDS, MOVES)
        starts, moves = {light: [], heavy: []}, {light: [], heavy: []}
        for player in [light, heavy] * ROUNDS:
            starts[player].append(player.reload().page.evaluate("startedAt"))
            player.page.wait_for_timeout(500)
            for _ in range(20):
                moves[player].append(player.page.evaluate(MOVE, "d"))
                player.page.evaluate(MOVE, "u")
        for name, times in (("start-up", starts), ("a move", moves)):
            print(f"{name}: usual {spread(times[light])}; long history {spread(times[heavy])}")
            print(f"  ratio of medians {median(times[heavy]) / median(times[light]):.2f}")
        began = perf_counter()
        played = heavy.records()["Played"]
        print(f"opening Records with {played} games: {perf_counter() - began:.1f} s")
