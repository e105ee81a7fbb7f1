"""The engine's API, called as the page calls it."""

import json
from base64 import b64encode
from copy import copy

from lucas.api import Api
from lucas.api.commands import find_command
from lucas.stored.links import encode_position_link
from support.device import Device

REOPENING = ("save", "switches", "loaded", "isImported")


class Page:
    """One tab. Pages that are given the same device share its storage."""

    def __init__(self, position=None, device=None, **options):
        self.options, self.device = options, device or Device()
        self.now, self.name = 1_800_000_000_000, self.device.tab_count
        self.device.tab_count += 1
        # The last result of each kind of job.
        self.requests, self.results = 0, {}
        shared = self.device.shared_table
        if position:
            self.start(link=encode_position_link(position))
        else:
            self.start(
                shared and {key: shared[key] for key in shared.keys() - {"link"}}, number="7"
            )

    def start(self, table=None, **fields):
        """Loads the page with a new engine. `table` is what the tab had stored."""
        self.api, self.rows, self.table = Api(), self.device.open_rows(), table or {}
        return self.ask("open", **self.table | fields)

    def reload(self):
        return self.start(self.table)

    def duplicate(self):
        """The browser's Duplicate tab, which copies sessionStorage."""
        other = copy(self)
        other.name, self.device.tab_count = self.device.tab_count, self.device.tab_count + 1
        other.reload()
        return other

    def ask(self, command, **fields):
        self.now += 1000
        self.requests += 1
        seed = self.now + self.name * 10**13 + self.requests * 10**15
        request = {"do": command, "options": self.options, "now": self.now, "seed": seed} | fields
        needs = find_command(command).needs + (find_command("link").needs * ("link" in fields))
        if needs:
            named = [fields.get("game")]
            named += [one for key in ("games", "rowIds", "loaded") for one in fields.get(key, ())]
            loaded = self.table.get("loaded", ())
            request["stored"] = self.rows.supply(needs, named, loaded)
        return self._receive(self.api.handle(json.dumps(request)))

    def _receive(self, text):
        """Stores and shows a reply or an event."""
        update, before = json.loads(text), self.table
        self.rows.store(update["writes"])
        self.view, self.save = update["view"], update["save"]
        self.table = {key: update[key] for key in REOPENING if key in update}
        if "replayLink" in update:
            self.table["link"] = update["replayLink"]
        if update.get("isLatest") or self.device.shared_table == before:
            self.device.shared_table = None if self.device.is_full else self.table
        return update

    def catch_up(self):
        """Whether the table has had to follow another tab's."""
        replies = [self.ask("sync")]
        while replies[-1]["more"]:
            assert len(replies) < 1000, "the sync never ends"
            replies.append(self.ask("sync"))
        return any(reply.get("caughtUp") for reply in replies)

    def finish_jobs(self):
        """Lets the engine finish its background work. Returns the last job's result, if any."""
        return next((event["result"] for event in self.events()[::-1] if "result" in event), None)

    def events(self):
        """Lets the engine finish its background work, and returns all that it sent."""
        events = []
        while self.api.busy():
            if text := self.api.run_slice(0.008):
                events.append(self._receive(text))
        self.results = self.results | {e["job"]: e["result"] for e in events if "result" in e}
        return events

    def job(self, command, **fields):
        """The result of the job that the command starts, or None."""
        name = self.ask(command, **fields).get("started")
        results = {event["job"]: event.get("result") for event in self.events()}
        return results.get(name)

    def import_file(self, text, encoding="utf-8"):
        """What the import came to, beside the last reply's fields, or the check's `error`."""
        return [*self.import_steps(text, encoding)][-1]

    def import_steps(self, text, encoding="utf-8"):
        """Yields wherever the player could do something else, and last what the import came to."""
        yield self.ask("importPart", offset=0, base64=b64encode(text.encode(encoding)).decode())
        yield self.ask("import")
        self.events()
        yield (checked := self.results.pop("import"))
        reply = {"next": []}
        while "error" not in checked and "imported" not in reply:
            reply = self.ask("merge", games=reply["next"])
            yield reply | reply.get("imported", {})

    def export(self, **settings):
        return self.export_file(settings={"version": 1, **settings})["text"]

    def export_file(self, **fields):
        """The file's `text`, with the `gameCount` and `isWhole` of all its parts."""
        request = {"settings": {"version": 1}, "rowIds": self.ask("listUnreadable")["rowIds"]}
        frame = self.ask("export", **request | fields)
        parts = [self.ask("exportGames", games=games) for games in frame["batches"]]
        return {
            "text": "".join([frame["start"], *(part["text"] for part in parts), frame["end"]]),
            "gameCount": sum(part["gameCount"] for part in (frame, *parts)),
            "isWhole": all(part["isWhole"] for part in (frame, *parts)),
        }

    def move(self, source, target, count=1, **fields):
        return self.ask(
            "move", **{"from": str(source), "to": str(target), "count": count}, **fields
        )

    def play(self, *moves, **fields):
        for move in moves:
            if move == "d":
                reply = self.ask("draw", **fields)
            else:
                ends, _, count = move.replace("w", "waste").partition("x")
                reply = self.move(*ends.split("-"), int(count or 1), **fields)
            assert "error" not in reply, reply["error"]

    @property
    def game(self):
        return self.api.session.own.game

    def summary(self, variant="two-deck", today="2026-12-25"):
        listed = self.ask("records", variant=variant, count=1000)
        return listed | {
            "calendar": self.ask("dailyResults", variant=variant, today=today)["calendar"]
        }
