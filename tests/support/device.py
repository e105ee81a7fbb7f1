"""A browser's storage, kept as web/js/storage keeps it, for pages that are driven from Python.

`RowStore` mirrors rows.js. tests/engine/test_device.py replays the same calls on both.
"""

import re

MAX_OUTBOX_WRITES = 20
ROWS_IN_A_BATCH = 250
OTHER_TEXT = re.compile("(slot|unfiled|aside):")


class Device:
    def __init__(self):
        # IndexedDB's rows by id.
        self.database = {}
        # In localStorage: rows that wait for the database, the text of earlier versions by its
        # key, and the table that a new tab opens.
        self.outbox, self.other_text, self.shared_table = {}, {}, None
        # Whether the database fails, and whether localStorage takes no more.
        self.is_down = self.is_full = False
        self.tab_count = 0

    def add_text(self, row_id, text):
        """Stores text with no summary, as earlier versions did."""
        if OTHER_TEXT.match(row_id):
            self.other_text[row_id] = text
        else:
            self.database[row_id] = {"id": row_id, "save": text}

    def open_rows(self):
        return RowStore(self)


class RowStore:
    """One page load's view of the rows. It has always heard that other tabs have written."""

    def __init__(self, device):
        self.device, self.index, self.changes, self.sent = device, {}, {}, set()

    def store(self, writes):
        device = self.device
        for write in writes:
            row = write["row"]
            is_safe = row and len(writes) <= MAX_OUTBOX_WRITES and not device.is_full
            if is_safe:
                device.outbox[row["id"]] = row
            for row_id in write["replaces"]:
                self._change(row_id, None)
                self.sent.discard(row_id)
                if is_safe:
                    device.outbox.pop(row_id, None)
            if row:
                self._change(row["id"], row)
                self.sent.add(row["id"])
        if writes:
            self._flush()

    def supply(self, needs, named, loaded):
        """What a request carries."""
        self._list()
        rows = list(self.index.values())
        unsent = [row for row in rows if row["id"] not in self.sent]
        is_all = "summaries" in needs
        news = unsent[: None if is_all else ROWS_IN_A_BATCH if "batch" in needs else 0]
        whole = [row for row in news if "summary" not in row]
        whole += [row for row in unsent if _game_of(row) in loaded]
        whole += _rows_needed(rows, needs, named)
        supplied = {row["id"]: row for row in news}
        for row in whole:
            save = self._save_of(row["id"])
            supplied[row["id"]] = row if save is None else row | {"save": save}
        supplied = {key: row for key, row in supplied.items() if row.keys() != {"id"}}
        removed = sorted(self.sent - self.index.keys())
        self.sent = self.sent - {*removed} | supplied.keys()
        failed = self.device.is_down
        more = len(news) < len(unsent) and not failed
        return {"rows": [*supplied.values()], "removed": removed, "more": more, "failed": failed}

    def _change(self, row_id, row):
        self.changes[row_id] = row
        if row:
            self.index[row_id] = _without_save(row)
        else:
            self.index.pop(row_id, None)

    def _flush(self):
        device = self.device
        if device.is_down:
            return
        for row_id, row in self.changes.items():
            if row:
                device.database[row_id] = row
            else:
                device.database.pop(row_id, None)
            device.outbox.pop(row_id, None)
            device.other_text.pop(row_id, None)
        self.changes = {}

    def _list(self):
        device = self.device
        if not device.is_down:
            self.index = {key: _without_save(row) for key, row in sorted(device.database.items())}
        self.index |= {key: {"id": key} for key in device.other_text}
        for row_id, row in (device.outbox | self.changes).items():
            self._change(row_id, row)
        self._flush()

    def _save_of(self, row_id):
        device = self.device
        row = self.changes.get(row_id) if device.is_down else device.database.get(row_id)
        return row["save"] if row else device.other_text.get(row_id)


def _rows_needed(rows, needs, named):
    games, seen = set(named if "named" in needs else ()), set()
    for row in rows:
        game, summary = _game_of(row), row.get("summary", {})
        is_open = summary.get("outcome") == "open" and "open" in needs
        is_daily = summary.get("day") and summary.get("outcome") != "won" and "dailies" in needs
        if is_open or is_daily or game in seen or row["id"] in games:
            games.add(game)
        seen.add(game)
    return [row for row in rows if _game_of(row) in games]


def _game_of(row):
    return str(row.get("summary", {}).get("id") or row["id"].split("|")[0])


def _without_save(row):
    return {key: value for key, value in row.items() if key != "save"}
