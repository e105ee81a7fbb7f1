import json
import shutil
from pathlib import Path

import pytest

from support.building import build_site, copy_checkout, run_build
from support.serving import serve_site

PROBE = Path(__file__).parent / "probe"
# The beginnings of a translation, with one faulty message.
CZECH = {
    "language.name": "Čeština",
    "language.tag": "cs-CZ",
    "language.courts": "E S F Ř",
    "page.title": "Pasiáns Lucas",
    "startup.tooOld": "Prohlížeč je starý.",
    "startup.retry": "Znovu",
    "toolbar.undo": "Zpět",
    "toolbar.hint": "{rada",
    "status.moves": "{moves, plural, one {# tah} few {# tahy} other {# tahů}}",
}


@pytest.fixture
def context(browser):
    context = browser.new_context(reduced_motion="reduce")
    context.set_default_timeout(60_000)
    yield context
    context.close()


@pytest.fixture
def page(context):
    return context.new_page()


@pytest.fixture
def host(site):
    """A server of the test's own, which it may break or stop."""
    with serve_site(site) as host:
        yield host


@pytest.fixture(scope="session")
def next_site(build_once):
    """A second real build, with other styles, script and engine, but the same Pyodide."""

    def make(folder):
        root = copy_checkout(folder)
        for name, addition in {
            "web/css/main.css": ":root { --edition: next; }",
            "web/js/main.js": "window.edition = 'next';",
            "engine/lucas/__init__.py": "EDITION = 'next'",
        }.items():
            with (root / name).open("a") as source:
                source.write(f"\n{addition}\n")
        build_site(root / "dist", root)

    return build_once("next", make) / "dist"


@pytest.fixture(scope="session")
def probe_site(build_once):
    """The real runtime, between a stand-in page and a stand-in engine."""

    def make(folder):
        root = copy_checkout(folder)
        shutil.copy(PROBE / "main.js", root / "web/js/main.js")
        shutil.copy(PROBE / "api.py", root / "engine/lucas/api/__init__.py")
        build_site(root / "dist", root)

    return build_once("probe", make) / "dist"


@pytest.fixture(scope="session")
def placed_site(build_once):
    """A contributor's build: it has one more language, and is told its address."""

    def make(folder):
        root = copy_checkout(folder)
        (root / "web/locales/cs.json").write_text(json.dumps(CZECH))
        addresses = "--url=https://example.org/games/lucas", "--source=https://example.org/code"
        done = run_build(*addresses, root=root)
        assert done.returncode == 0, done.stderr
        assert "messages of cs" in done.stderr

    return build_once("placed", make) / "dist"
