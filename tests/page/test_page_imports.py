"""The page's imports run one way, and have no side effects. See docs/architecture.md."""

import re
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from builder.cache import import_graph

JS = Path(__file__).resolve().parents[2] / "web/js"
SOURCES = {path.relative_to(JS).as_posix(): path.read_text("utf-8") for path in JS.rglob("*.js")}

# A folder may import from those before it. A feature may not import from another.
LAYERS = ["runtime", "engine", "text", "storage", "widgets", "board", "game", "input", "features"]
# The entry points of bundles, which alone may have side effects when they are loaded.
ENTRIES = {
    f"runtime/{name}.js" for name in ("early-worker", "preflight", "worker", "service-worker")
}
ENTRIES |= {"main.js", "features/language/early-language.js", "features/help/rules-page.js"}


@pytest.fixture(scope="module")
def imports():
    """Maps each module to those that it imports, according to esbuild."""
    graph = import_graph(*(f"js/{module}" for module in SOURCES))
    return {
        module: {target.removeprefix("js/") for target in graph[f"js/{module}"]}
        for module in SOURCES
    }


def type_imports(module):
    """The modules that JSDoc comments import types from. esbuild does not read comments."""
    targets = re.findall(r'(?:@import [^"]*|import\()"(\.[^"]+\.js)"', SOURCES[module])
    folder = (JS / module).parent
    return {(folder / target).resolve().relative_to(JS).as_posix() for target in targets}


def package_of(module):
    folders = module.split("/")
    return folders[: 2 if folders[0] == "features" else 1]


def test_folders_import_downwards_and_features_not_from_each_other(imports):
    order = [*LAYERS, "main.js"]
    for module in SOURCES:
        for target in imports[module] | type_imports(module):
            here, there = package_of(module), package_of(target)
            assert here == there or order.index(there[0]) < order.index(here[0]), (module, target)


def test_there_is_no_cycle_and_no_module_that_nothing_imports(imports):
    TopologicalSorter(imports).prepare()
    assert set(SOURCES) - set().union(*imports.values()) == ENTRIES


def test_no_module_holds_state_or_acts_when_imported():
    declaration = r"(export )?(async )?(import|export|function|class|const)\b|[ /})\]]|$"
    constructors = r"new (Weak)?(Map|Set)\(\)|\b(html|svg|byId|matchMedia)\("
    stateful = rf"(export )?const \w+ .*({constructors}|= \[\];|= \{{\}};)"
    for module, source in SOURCES.items():
        for line in source.splitlines():
            assert not line.startswith(("let ", "export let ")), (module, line)
            assert not re.match(stateful, line) or "=>" in line, (module, line)
            assert re.match(declaration, line) or module in ENTRIES, (module, line)
