"""The engine's API, called as the page calls it."""

import json
from base64 import b64encode

from lucas.api import Api
from lucas.stored.links import encode_position_link
from support.device import Device


class Page:
    """One tab. Pages that are given the same device share its storage."""

    def __init__(self, position=None, device=None, **options):
        self.options, self.device = options, device or Device()
        self.now, self.name = 1_800_000_000_000, len(self.device.slots)
        slot = self.device.slots.get(self.device.last)
        if position:
            self.start(link=encode_position_link(position))
        else:
            self.start(slot and slot | {"replayLink": None}, number="7")

    def start(self, slot=None, **fields):
        self.api, self.told = Api(), set()
        if slot:
            name = json.loads(slot["save"])["id"]
            filed = [*self.records.values(), *(filing["save"] for filing in self.device.waiting)]
            copies = [{"save": save, "ticks": 0} for save in filed] + self.device.tables(self.name)
            fields |= {"save": slot["save"], "back": slot.get("back")}
            fields["copies"] = [copy for copy in copies if name in copy["save"]]
            if slot.get("replayLink"):
                fields["link"] = slot["replayLink"]
        return self.ask("open", **fields)

    def reload(self):
        return self.start(self.device.slots[self.name])

    def ask(self, command, **fields):
        self.now += 1000
        seed = self.now + self.name * 10**13
        request = {"do": command, "options": self.options, "now": self.now, "seed": seed} | fields
        while "needs" in (reply := self._call(request)):
            stored = self.device.supply(reply["needs"], self.told, self.name)
            request |= {"stored": stored, "ticks": 0}
        return self._show(reply)

    def _show(self, reply):
        self.view, self.save = reply["view"], reply["save"]
        self.device.slots[self.name] = {k: reply.get(k) for k in ("save", "back", "replayLink")}
        if reply.get("isLatest"):
            self.device.last = self.name
        return reply

    def _call(self, request):
        return self._store(json.loads(self.api.handle(json.dumps(request))))

    def _store(self, reply):
        self.device.file(reply["records"])
        for filing in reply["records"]:
            self.told.difference_update(filing["replaces"])
            self.told.update(filter(None, [filing["key"]]))
        return reply

    def catch_up(self):
        """Whether the table has had to follow another."""
        replies = [self.ask("catchUp")]
        while replies[-1]["more"]:
            replies.append(self.ask("catchUp"))
        return any(reply.get("caughtUp") for reply in replies)

    def think(self):
        """Lets the engine finish its background work. Returns the last job's result, if any."""
        return next((event["result"] for event in self.events()[::-1] if "result" in event), None)

    def events(self):
        """Lets the engine finish its background work, and returns all that it sent."""
        events = []
        while self.api.busy():
            if text := self.api.think(0.008):
                events.append(self._show(self._store(json.loads(text))))
        return events

    def job(self, command, **fields):
        """The result of the job that the command starts, or None."""
        name = self.ask(command, **fields).get("started")
        results = {event["job"]: event.get("result") for event in self.events()}
        return results.get(name)

    def import_file(self, text, encoding="utf-8"):
        checked = self.job("import", base64=b64encode(text.encode(encoding)).decode())
        return checked if "error" in checked else self.ask("merge")

    def export(self, aside=(), **settings):
        return self.ask("export", settings={"version": 1, **settings}, aside=aside)["text"]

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
        return self.api.session.own.game

    @property
    def records(self):
        return {} if self.device.is_down else self.device.database

    def summary(self, variant="two-deck", today="2026-12-25"):
        listed = self.ask("records", variant=variant, count=1000)
        return listed | {
            "calendar": self.ask("dailyResults", variant=variant, today=today)["calendar"]
        }
