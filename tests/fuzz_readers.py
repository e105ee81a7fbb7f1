"""Fuzzes the readers with atheris: `pip install atheris`, then run this with libFuzzer's flags."""

import sys
import tempfile
from pathlib import Path

import atheris

sys.path.insert(0, str(Path(__file__).parents[1] / "engine"))

with atheris.instrument_imports(include=["lucas"]):
    from support.readers import samples, survives

SAMPLES = samples()
READERS = list(SAMPLES)


def try_input(data):
    """The first byte chooses the reader."""
    if data:
        survives(READERS[data[0] % len(READERS)], data[1:].decode("utf-8", "surrogateescape"))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as corpus:
        for index, reader in enumerate(READERS):
            for number, text in enumerate(SAMPLES[reader]):
                Path(corpus, f"{index}-{number}").write_bytes(bytes([index]) + text.encode())
        atheris.Setup([*sys.argv, corpus], try_input)
        atheris.Fuzz()
