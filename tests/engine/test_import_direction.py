"""Imports run one way, in the engine and in the page. docs/architecture.md draws the layers."""

import ast
import re
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "engine/lucas"

# A part may import from the layers before its own, and from itself.
ENGINE_LAYERS = [
    "cards moves",
    "errors",
    "variants text",
    "position",
    "rules deals",
    "notation game controls automatic shuttling solver catalogue",
    "daily coach",
    "origin",
    "attempt",
    "stored",
    "api tools __init__",
    "cli",
]
LAYER_OF = {part: index for index, parts in enumerate(ENGINE_LAYERS) for part in parts.split()}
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
    for name in (name for path in paths for name in imports_of(path)):
        top, *inner = name.split(".")
        if top == "lucas":
            assert inner[0] == part or LAYER_OF[inner[0]] < LAYER_OF[part], name
        else:
            assert top in sys.stdlib_module_names, name
            assert top not in DOES_IO or part in ("cli", "tools"), name


def test_every_part_of_the_engine_has_a_layer():
    parts = {path.relative_to(PACKAGE).parts[0] for path in PACKAGE.rglob("*.py")}
    assert {part.removesuffix(".py") for part in parts} == set(LAYER_OF)


def page_imports():
    folder = ROOT / "web/js"
    return {
        path.relative_to(folder).as_posix(): [
            (path.parent / target).resolve().relative_to(folder.resolve()).as_posix()
            for target in re.findall(r'from "(\.[^"]+)";', path.read_text("utf-8"))
        ]
        for path in folder.rglob("*.js")
    }


def test_the_pages_lower_layers_import_nothing_above_them():
    allowed = {
        "text": {"text"},
        "runtime": {"runtime", "text"},
        "storage": {"storage", "signal.js"},
        "game": {"game", "storage", "runtime", "text", "signal.js"},
        "board": {"board", "game", "storage", "text", "signal.js", "dom.js", "icons.js"},
    }
    for module, targets in page_imports().items():
        if (layer := module.split("/")[0]) in allowed:
            assert {target.split("/")[0] for target in targets} <= allowed[layer], module


def test_the_page_has_no_import_cycle():
    assert list(TopologicalSorter(page_imports()).static_order())[-1] == "main.js"
