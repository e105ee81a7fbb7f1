"""The engine's imports run one way. docs/architecture.md draws the layers."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[2] / "engine/lucas"

# A part may import from the layers before its own, and from itself.
LAYERS = [
    "errors slices",
    "rules",
    "catalogue solver",
    "daily",
    "playing",
    "players",
    "coach",
    "puzzles",
    "stored checked",
    "api __init__",
    "tools",
    "cli",
    "__main__",
]
LAYER_OF = {part: index for index, parts in enumerate(LAYERS) for part in parts.split()}
OUTSIDE_THE_PAGE = ("cli", "tools")
DOES_IO = {"os", "io", "pathlib", "socket", "subprocess", "js", "pyodide"}


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "imports are absolute"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("part", LAYER_OF)
def test_the_engine_imports_downwards_and_only_the_standard_library(part):
    paths = [*PACKAGE.glob(f"{part}.py"), *PACKAGE.glob(f"{part}/**/*.py")]
    assert paths
    names = [name for path in paths for name in imports_of(path)]
    for name in names:
        top, *inner = name.split(".")
        if top == "lucas":
            assert inner[0] == part or LAYER_OF[inner[0]] < LAYER_OF[part], name
        elif part in OUTSIDE_THE_PAGE:
            assert top in {*sys.stdlib_module_names, "tqdm"}, name
        else:
            assert top in sys.stdlib_module_names - DOES_IO, name


def test_every_part_of_the_engine_has_a_layer():
    parts = {path.relative_to(PACKAGE).parts[0] for path in PACKAGE.rglob("*.py")}
    assert {part.removesuffix(".py") for part in parts} == set(LAYER_OF)


FIRST_MOVE = """
import sys
from lucas import api
for request in ('"open", "number": "7"', '"draw"'):
    assert "error" not in api.handle('{"now": 0, "seed": 1, "do": %s}' % request)
print(*sys.modules)
"""


def test_the_first_move_waits_for_no_solver_coach_or_link_reader():
    command = [sys.executable, "-c", FIRST_MOVE]
    loaded = set(subprocess.check_output(command, cwd=PACKAGE.parent, text=True).split())
    assert "lucas.api" in loaded
    assert not loaded & {"lucas.solver", "lucas.coach", "lucas.stored.link_text", "string"}
