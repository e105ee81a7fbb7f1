"""Prints what the engine makes of fixed requests. It runs both natively and in Pyodide."""

import json
import sys
from binascii import b2a_base64

sys.path.insert(0, "/job/engine.whl")

from lucas import api
from lucas.rules.deals import LAST_DEAL, deal
from lucas.rules.notation import encode_position
from lucas.rules.variants import VARIANTS
from lucas.solver import solve

NOON = 1_798_200_000_000
TODAY = "2026-12-25"


def ask(do, **fields):
    """Prints and returns the reply, merged with the final event of any work that it starts."""
    reply = json.loads(api.handle(json.dumps({"do": do, "now": NOON, "seed": 7, **fields})))
    while api.busy():
        event = json.loads(api.run_slice(1) or "{}")
        reply |= event.get("result", {})
    print(do, json.dumps(reply))
    return reply


def deal_and_solve():
    for variant in VARIANTS:
        for number in (1, 2, 1234, 2**32 + 1, LAST_DEAL):
            position = deal(number, variant)
            print("position", json.dumps(encode_position(position)))
            verdict, moves, positions, _ = solve(position, None, max_positions=1500)
            print("solve", verdict, moves, positions)
        for day in ("2000-02-29", TODAY, "2099-12-31"):
            ask("daily", date=day, variant=variant)


def use_every_feature():
    """Reaches the corners where Python imports a module only when it is first needed."""
    ask("deal", number="#1,234")
    ask("deal", number="9" * 5000)
    ask("deal")
    for fair in (True, False):
        ask("hint", fair=fair)
    for do in (
        "watch",
        "solverMove",
        "draw",
        "draw",
        "undo",
        "redo",
        "findLosingMove",
        "review",
        "endReview",
    ):
        ask(do)
    save = ask("catalogue")["save"]
    rows = [{"id": "old", "save": save}, {"id": "damaged", "save": "?"}]
    ask("sync", stored={"rows": rows, "removed": []})
    ask("records", variant="two-deck", count=20)
    ask("dailyResults", variant="two-deck", today=TODAY)
    frame = ask("export", settings={"version": 1}, rowIds=ask("listUnreadable")["rowIds"])
    games = [ask("exportGames", games=batch)["text"] for batch in frame["batches"]]
    exported = "".join([frame["start"], *games, frame["end"]])
    files = [exported.encode(encoding) for encoding in ("utf-8-sig", "utf-16-be", "utf-32-le")]
    for data in (*files, b"not an export", b"\xc3"):
        ask("importPart", offset=0, base64=b2a_base64(data).decode())
        ask("import")
        ask("merge", games=ask("merge", games=[]).get("next", []))
        ask("merge", games=[])
    for link in [*ask("share")["links"].values(), "#position=%E2%99%A5%", "#daily=someday"]:
        ask("link", link=link, sure=True)
    for link in ("#puzzle=today", "#puzzle=2", "#lesson=3"):
        ask("link", link=link, today=TODAY)
        for do in ("draw", "puzzleHint", "puzzleHint"):
            ask(do)
    ask("puzzle", theme="early_draw", progress=ask("progress")["progress"])
    ask("open", save=save)


def main():
    print("openings", api.openings())
    ask("open")
    deal_and_solve()
    use_every_feature()


if __name__ == "__main__":
    main()
