"""Runs the page's own unit tests, which need Node and no browser."""

import subprocess
from pathlib import Path

import pytest


@pytest.mark.parametrize("name", sorted(p.name for p in Path(__file__).parent.glob("*.test.js")))
def test_under_node(name):
    command = ["node", "--test", Path(__file__).with_name(name)]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
