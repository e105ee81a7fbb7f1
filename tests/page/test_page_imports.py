"""The page's imports run one way, and importing does nothing. docs/architecture.md has why."""

import re
from graphlib import TopologicalSorter
from pathlib import Path

JS = Path(__file__).resolve().parents[2] / "web/js"
SOURCES = {path.relative_to(JS).as_posix(): path.read_text("utf-8") for path in JS.rglob("*.js")}

# A folder may import from those before it. A feature may not import from another.
LAYERS = ["runtime", "engine", "text", "storage", "widgets", "board", "game", "input", "features"]
# Each of these is the start of a bundle, and so does something when it is loaded.
ENTRIES = {"main.js", *(f"runtime/{name}.js" for name in ("preflight", "worker", "service-worker"))}
ENTRIES |= {"features/language/early.js", "features/help/rules-page.js"}


def imports_of(module, pattern=r'(?:from |import\(?) ?"(\.[^"]+\.js)"'):
    """By default, also the imports of types alone."""
    targets = re.findall(pattern, SOURCES[module], re.M)
    return {(JS / module).parent.joinpath(t).resolve().relative_to(JS).as_posix() for t in targets}


def home_of(module):
    folders = module.split("/")
    return folders[: 2 if folders[0] == "features" else 1]


def test_folders_import_downwards_and_features_not_from_each_other():
    order = [*LAYERS, "main.js"]
    for module in SOURCES:
        for target in imports_of(module):
            here, there = home_of(module), home_of(target)
            assert here == there or order.index(there[0]) < order.index(here[0]), (module, target)


def test_there_is_no_cycle_and_no_module_that_nothing_imports():
    graph = {
        module: imports_of(module, r'^(?:import .*|\}) from "(\.[^"]+)";') for module in SOURCES
    }
    TopologicalSorter(graph).prepare()
    assert set(SOURCES) - set().union(*graph.values()) == ENTRIES


def test_no_module_holds_state_or_acts_when_imported():
    declaration = r"(export )?(async )?(import|export|function|class|const)\b|[ /})\]]|$"
    makers = r"new (Weak)?(Map|Set)\(\)|\b(html|svg|byId|matchMedia)\("
    live = rf"(export )?const \w+ .*({makers}|= \[\];|= \{{\}};)"
    for module, source in SOURCES.items():
        for line in source.splitlines():
            assert not line.startswith(("let ", "export let ")), (module, line)
            assert not re.match(live, line) or "=>" in line, (module, line)
            assert re.match(declaration, line) or module in ENTRIES, (module, line)
