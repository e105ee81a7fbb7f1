import shutil
from pathlib import Path

import pytest

from support.building import build_site, copy_checkout
from support.serving import serve_site

PROBE = Path(__file__).parent / "probe"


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
