import json

import pytest

from support.building import copy_checkout, run_build
from support.chromium import HANG_TIMEOUT_SECONDS
from support.serving import serve_site

# A partial translation, with one faulty message.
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
def new_context(browser):
    """A function that opens a browser context, which is closed after the test."""
    opened = []

    def open_context(**options):
        context = browser.new_context(reduced_motion="reduce", **options)
        context.set_default_timeout(HANG_TIMEOUT_SECONDS * 1000)
        opened.append(context)
        return context

    yield open_context
    for context in opened:
        context.close()


@pytest.fixture
def context(new_context):
    return new_context()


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
    """The next version of the site, for every test that needs a different build from `site`.

    It has changed styles, script and engine, one more language, and a URL. Pyodide is the same.
    """

    def make(folder):
        root = copy_checkout(folder)
        for name, addition in {
            "web/css/main.css": ":root { --edition: next; }",
            "web/js/main.js": "window.edition = 'next';",
            "engine/lucas/__init__.py": "EDITION = 'next'",
        }.items():
            with (root / name).open("a") as source:
                source.write(f"\n{addition}\n")
        (root / "web/locales/cs.json").write_text(json.dumps(CZECH))
        urls = "--url=https://example.org/games/lucas", "--source=https://example.org/code"
        # With no --out, the site goes in the checkout's dist/, whatever the current folder is.
        done = run_build(*urls, root=root, cwd=root.parent)
        assert done.returncode == 0, done.stderr

    return build_once("next", make) / "dist"
