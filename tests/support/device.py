"""A browser's storage, kept as web/js/storage keeps it, for pages that are driven from Python."""


class Device:
    def __init__(self):
        self.database = {}
        # Copies that wait in localStorage while the database is down.
        self.waiting = []
        self.slots = {}
        self.last = None
        self.is_down = False

    def file(self, filings):
        self.waiting += filings
        if not self.is_down:
            for filing in self.waiting:
                _apply(filing, self.database)
            self.waiting = []

    def supply(self, keys, told, tab):
        """Answers an engine that has been told of the keys in `told`."""
        self.file([])
        rows = dict.fromkeys(told) if self.is_down else dict(self.database)
        for filing in self.waiting:
            _apply(filing, rows)
        stored = {
            "added": sorted(rows.keys() - told),
            "removed": sorted(told - rows.keys()),
            "saves": {key: rows.get(key) for key in keys},
            "tables": self.tables(tab),
        }
        if self.is_down:
            stored |= {"failed": True, "saves": {key: save for key, save in rows.items() if save}}
        told.clear()
        told.update(rows)
        return stored

    def tables(self, tab):
        slots = (slot for owner, slot in self.slots.items() if owner != tab)
        return [{"save": slot["save"], "ticks": 0} for slot in slots]


def _apply(filing, rows):
    for key in filing["replaces"]:
        rows.pop(key, None)
    if filing["key"]:
        rows[filing["key"]] = filing["save"]
