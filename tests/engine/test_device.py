"""The storage that the engine's tests use behaves as the page's does."""

import json
import subprocess
from pathlib import Path
from random import Random

import pytest

from support.device import Device, RowStore
from support.page import Page
from support.readers import FIXTURES

REPLAY = Path(__file__).parents[1] / "page" / "replay-rows.js"
COMMANDS = ("draw", "draw", "draw", "undo", "deal", "sync", "daily", "playVariant", "export")
FIELDS = {"variant": "one-deck", "date": "2026-12-24", "settings": {"version": 1}, "rowIds": []}


class RecordingDevice(Device):
    def __init__(self):
        super().__init__()
        self.stores, self.calls, self.results = [], [], []

    def open_rows(self):
        self.stores.append(RecordingRowStore(self))
        return self.stores[-1]


class RecordingRowStore(RowStore):
    def record(self, method, *parameters):
        device = self.device
        conditions = {"isDown": device.is_down, "isFull": device.is_full}
        call = {"store": device.stores.index(self), "method": method, "parameters": parameters}
        device.calls.append(call | conditions)

    def store(self, writes):
        self.record("store", writes)
        super().store(writes)

    def supply(self, needs, named, loaded):
        self.record("supply", needs, named, loaded)
        self.device.results.append(super().supply(needs, named, loaded))
        return self.device.results[-1]


def in_order(stored):
    rows = sorted(stored["rows"], key=lambda row: row["id"])
    return stored | {"rows": rows, "removed": sorted(stored["removed"])}


@pytest.mark.parametrize("seed", range(3))
def test_the_same_calls_give_the_same_rows(seed):
    random, device = Random(seed), RecordingDevice()
    old = json.loads((FIXTURES / "browser-2.json").read_bytes())
    texts = {key: text for key, text in old["localStorage"].items() if key != "last"}
    for row_id, text in [*(row.values() for row in old["database"]), *texts.items()]:
        device.add_text(row_id, text)
    device.is_down = seed == 0
    pages = [Page(device=device), Page(device=device)]
    for _ in range(150):
        page, chance = random.choice(pages), random.random()
        device.is_down ^= random.random() < 0.08
        device.is_full ^= random.random() < 0.05
        if chance < 0.08:
            page.reload()
        else:
            page.ask("clear" if chance < 0.1 else random.choice(COMMANDS), **FIELDS)
    texts = {f"lucas:{key}": text for key, text in texts.items()}
    script = json.dumps({"rows": old["database"], "texts": texts, "calls": device.calls})
    done = subprocess.run(["node", REPLAY], input=script, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    for actual, mirrored in zip(json.loads(done.stdout), device.results, strict=True):
        assert in_order(actual) == in_order(mirrored)
