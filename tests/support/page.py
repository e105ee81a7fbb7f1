"""The engine's API, called as the page calls it."""

import json
from base64 import b64encode

from lucas.api import Api
from lucas.stored.links import encode_position_link


class Page:
    def __init__(self, position=None, **options):
        self.api, self.options = Api(), options
        self.now, self.records = 1_800_000_000_000, {}
        self.ask(
            "open", **({"link": encode_position_link(position)} if position else {"number": "7"})
        )

    def ask(self, command, **fields):
        self.now += 1000
        request = {"do": command, "options": self.options, "now": self.now, "seed": self.now}
        reply = json.loads(self.api.handle(json.dumps(request | fields)))
        self.view, self.save = reply["view"], reply["save"]
        self.keep(reply["records"])
        return reply

    def keep(self, records):
        for record in records:
            held = self.records.get(record["id"])
            if held is None or held["rank"] < record["rank"]:
                self.records[record["id"]] = record

    def think(self):
        """Lets the engine finish its background work, and returns its last event."""
        events = []
        while self.api.busy():
            events.append(self.api.think(0.008))
        return next((json.loads(event) for event in reversed(events) if event), None)

    def job(self, command, **fields):
        self.ask(command, **fields)
        return self.think()

    def import_file(self, text, encoding="utf-8"):
        return self.job("import", base64=b64encode(text.encode(encoding)).decode())

    def move(self, source, target, count=1, **fields):
        return self.ask(
            "move", **{"from": str(source), "to": str(target), "count": count}, **fields
        )

    def play(self, *moves, **fields):
        for move in moves:
            if move == "d":
                reply = self.ask("draw", **fields)
            else:
                reply = self.move(*move.replace("w", "waste").split("-"), **fields)
            assert "error" not in reply, reply["error"]

    @property
    def game(self):
        return self.api.session.attempt.game

    @property
    def saves(self):
        self.ask("gather", saves=[])
        return [record["save"] for record in self.records.values()]

    def summary(self, variant="two-deck", today="2026-12-25"):
        return self.ask("records", saves=self.saves, today=today)["variants"][variant]
