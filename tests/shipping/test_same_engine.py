"""The shipped bytecode, on the trimmed library, answers exactly as the sources do natively."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from builder.toolchain import run_node
from support.building import ROOT

TOUR = Path(__file__).parent / "probe/tour.py"


def test_deals_dailies_solves_and_replies_are_the_same_in_pyodide(site, tmp_path):
    [interpreter], [library], [wheel] = (site.rglob(f"*.{end}") for end in ("wasm", "zip", "whl"))
    npm_interpreter = ROOT / "web/node_modules/pyodide/pyodide.asm.wasm"
    assert interpreter.read_bytes() == npm_interpreter.read_bytes()
    shutil.copy(wheel, tmp_path / "engine.whl")

    shipped = run_node("run-python.js", TOUR, tmp_path, library).splitlines()
    environment = os.environ | {"PYTHONPATH": str(ROOT / "engine")}
    native = subprocess.check_output([sys.executable, TOUR], env=environment, text=True)

    assert any(line.startswith("solve winnable") for line in shipped)
    for in_pyodide, natively in zip(shipped, native.splitlines(), strict=True):
        assert in_pyodide == natively
