"""A browser's storage, kept as web/js/storage keeps it, for pages that are driven from Python."""


class Device:
    def __init__(self):
        # Rows by id: in IndexedDB, and waiting in localStorage while the database is down.
        self.database, self.outbox = {}, {}
        self.is_down = False
        # What a new tab opens, and the number of tabs that there have been.
        self.shared_table = None
        self.tab_count = 0

    def write(self, writes):
        for write in writes:
            self.outbox |= dict.fromkeys(write["replaces"])
            if row := write["row"]:
                self.outbox[row["id"]] = row
        if not self.is_down:
            self.database, self.outbox = _present(self.database | self.outbox), {}

    def add_text(self, row_id, text):
        """Stores text with no summary, as earlier versions did."""
        self.database[row_id] = {"id": row_id, "save": text}

    def supply(self, needs, named, loaded, sent):
        """What a request carries. `sent` holds the rows that the engine knows of, by id."""
        self.write([])
        readable = _present(self.outbox if self.is_down else self.database)
        index = _present(sent | self.outbox) if self.is_down else readable
        is_all = {"summaries", "all"} & set(needs)
        unsent = [row for row in index.values() if row["id"] not in sent]
        news = unsent[: None if is_all else 250 if "batch" in needs else 0]
        games, seen = set(named if "named" in needs else ()), set()
        for row in index.values():
            game, summary = _game_of(row), row.get("summary", {})
            is_open = summary.get("outcome") == "open" and "open" in needs
            is_daily = summary.get("day") and summary["outcome"] != "won" and "dailies" in needs
            if is_open or is_daily or game in seen or "all" in needs:
                games.add(game)
            seen.add(game)
        whole = [row for row in index.values() if _game_of(row) in games]
        whole += [row for row in news if "summary" not in row]
        whole += [row for row in unsent if _game_of(row) in loaded]
        rows = {row["id"]: _without_save(row) for row in [*news, *whole]}
        rows |= {row["id"]: row for row in whole if row["id"] in readable}
        removed = sorted(sent.keys() - index.keys())
        for row_id in removed:
            del sent[row_id]
        sent |= rows
        more = len(news) < len(unsent) and not self.is_down
        return {"rows": [*rows.values()], "removed": removed, "more": more, "failed": self.is_down}


def _present(rows):
    return {row_id: row for row_id, row in rows.items() if row}


def _game_of(row):
    return row.get("summary", {}).get("id") or row["id"].split("|")[0]


def _without_save(row):
    return {key: value for key, value in row.items() if key != "save"}
