"""Times the page with a long history. Pages take turns, so a busy machine slows them alike.

long_history records [SITE]   opening Records with 1,000 and with 10,000 games, from the press to
                              the first paint, and with 10,000 in SITE, a build of another version
long_history play             start-up and a move, with 10,000 games and 5,000 moves, and with none
"""

import json
import sys
from contextlib import ExitStack
from functools import cache
from statistics import median

from lucas.playing.game import Game
from lucas.playing.move_letters import encode_history
from lucas.rules.deals import deal
from lucas.rules.notation import encode_position
from lucas.solver import solve
from support.player import open_player
from support.positions import with_idle
from support.serving import serve_site
from support.timing import bench_player, summarise_ms

RECORDS, MOVES = 10_000, 5_000
PLAY_ROUNDS, RECORDS_ROUNDS = 9, 3
PAUSE_MS = 1000

FILL_STORAGE = """async ([save, rows]) => {
  localStorage["lucas:slot:0"] = JSON.stringify({ version: 1, save, ticks: 0 });
  const request = indexedDB.open("lucas", 1);
  request.onupgradeneeded = () => {
    const store = request.result.createObjectStore("games", { keyPath: "id" });
    for (const save of rows.split("\\n")) store.put({ id: JSON.parse(save).id, rank: "", save });
  };
  await new Promise((done) => { request.onsuccess = done; });
  request.result.close();
}"""

WAIT_FOR_MIGRATION = """async () => {
  const answer = (request) => new Promise((done) => {
    request.onsuccess = () => done(request.result);
  });
  const database = await answer(indexedDB.open("lucas"));
  const keys = () => answer(database.transaction("games").objectStore("games").getAllKeys());
  const isOld = (key) => !key.includes("|");
  while ((await keys()).some(isOld)) await new Promise((done) => setTimeout(done, 500));
  database.close();
  return performance.now() - startedAt;
}"""

RECORD_START_TIME = """new MutationObserver(() => {
  if (document.body?.dataset.state === "playing") window.startedAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });"""

TIME_MOVE = """(key) => new Promise((done) => {
  const start = performance.now();
  const watcher = new MutationObserver(() => {
    watcher.disconnect();
    done(performance.now() - start);
  });
  watcher.observe(document.getElementById("moves"), { subtree: true, characterData: true });
  document.dispatchEvent(new KeyboardEvent("keydown", { key }));
})"""

TIME_OPENING_RECORDS = """() => new Promise((done) => {
  const named = (name) => [...document.querySelectorAll("button")].findLast(
    (button) => (button.ariaLabel ?? button.textContent.trim()) === name);
  named("More").click();
  const start = performance.now();
  const watcher = new MutationObserver(() => {
    const played = document.querySelector("dialog dl dd");
    if (!played) return;
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => {
      done([performance.now() - start, Number(played.textContent.replace(",", ""))]);
      named("Close").click();
    }));
  });
  watcher.observe(document.body, { childList: true, subtree: true });
  named("Records").click();
})"""


def encode_save(name, game, moment, **fields):
    """A save in version 1 of the format, which every version of the game reads."""
    common = {"helped": False, "borrowed": False, "elapsed": 300_000}
    line = {"history": encode_history(game.steps), "cursor": game.cursor, "turns": game.cursor}
    head = {"format": "lucas-game", "version": 1, "id": name, "variant": "two-deck"}
    win = {"at": moment, "moves": game.cursor, **common} if game.won else None
    return json.dumps(head | line | common | {"updated": moment, "shelved": 0, "win": win} | fields)


def game_after(start, moves):
    game = Game(start)
    game.extend((move, False) for move in moves)
    return game


@cache
def finished_game(number):
    """A game of this deal. Two deals in three are won, and the third is given up."""
    line = solve(deal(number)).moves
    return game_after(deal(number), line if number % 3 else line[:60])


def past_games(count):
    for index in range(count):
        number, moment = index % 12 + 1, 1_700_000_000_000 + index * 600_000
        name, game = f"two-deck/{number}/{index * 7919 % 10_007:x}", finished_game(number)
        yield encode_save(name, game, moment, deal=number, given_up=not game.won)


def prepare(player, records, moves):
    """Fills storage with old rows. Returns the seconds from start-up until all are converted."""
    start = with_idle("8H 7H", "8H")
    game = game_after(start, ["1-2", "2-1"] * (moves // 2))
    current = encode_save(
        "two-deck/0/now", game, 1, position=encode_position(start), given_up=False
    )
    player.context.add_init_script(RECORD_START_TIME)
    player.visit_blank_page().page.evaluate(FILL_STORAGE, [current, "\n".join(past_games(records))])
    assert player.visit().moves == moves
    return player.page.evaluate(WAIT_FOR_MIGRATION) / 1000


def compare(name, times):
    print(name)
    for label, own in times.items():
        print(f"  {label}: {summarise_ms(own)}")
    (first, base), (second, heavy), *others = times.items()
    for label, own in [(first, base), *others]:
        print(f"  {second}, to {label}: {median(heavy) / median(own):.2f}")


def time_play(players):
    starts, moves = ({label: [] for label in players} for _ in range(2))
    for label, player in [*players.items()] * PLAY_ROUNDS:
        starts[label].append(player.reload().page.evaluate("startedAt"))
        player.page.wait_for_timeout(PAUSE_MS)
        for _ in range(20):
            moves[label].append(player.page.evaluate(TIME_MOVE, "d"))
            player.page.evaluate(TIME_MOVE, "u")
    compare("Start-up", starts)
    compare("A move", moves)


def time_records(players, counts):
    """Times each visit's first opening of Records, and leaves so that its jobs slow no other."""
    for name, pause in (("a second after the engine is up", PAUSE_MS), ("as the engine is up", 0)):
        times = {label: [] for label in players}
        for label, player in [*players.items()] * RECORDS_ROUNDS:
            player.visit().page.wait_for_timeout(pause)
            time, count = player.page.evaluate(TIME_OPENING_RECORDS)
            assert count == counts[label], (label, count)
            times[label].append(time)
            # Closing the dialog steps back in the history, which would cancel a navigation.
            player.page.wait_for_function("() => !history.state?.open")
            player.visit_blank_page()
        compare(f"Opening Records {name}", times)


def main(part="records", other_site=None):
    with bench_player() as first, ExitStack() as stack:
        if part == "play":
            pages = {
                "a new player": (first.url, 1, 2),
                "a long history": (first.url, RECORDS, MOVES),
            }
        else:
            pages = {f"{n:,} games": (first.url, n, 0) for n in (RECORDS // 10, RECORDS)}
        if other_site:
            pages["the other version"] = stack.enter_context(serve_site(other_site)).url, RECORDS, 0
        players = {}
        for label, (url, records, moves) in pages.items():
            opened = open_player(first.context.browser, url, fake_clock=False)
            players[label] = player = stack.enter_context(opened)
            print(f"{label}: converted in {prepare(player, records, moves):.1f} s")
        if part == "play":
            time_play(players)
        else:
            time_records(players, {label: records for label, (_, records, _) in pages.items()})


if __name__ == "__main__":
    main(*sys.argv[1:])
