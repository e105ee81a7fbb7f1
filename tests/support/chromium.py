"""Finds and launches a real Chromium."""

import os
import shutil
from contextlib import contextmanager

NAMES = ("chromium", "google-chrome", "google-chrome-stable", "chromium-browser", "chrome")
# Tests start Pyodide hundreds of times, and close the page before optimising it would pay.
OPTIMISE_LATE = "--js-flags=--wasm-tiering-budget=1000000000"


def find_chromium():
    """LUCAS_CHROMIUM, or one on PATH. None leaves Playwright to use its own."""
    return os.environ.get("LUCAS_CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


def thrifty_options():
    """Launch options that spare the processor. Benchmarks must not use them."""
    shell = not os.environ.get("LUCAS_CHROMIUM") and shutil.which("chromium-headless-shell")
    return {"executable_path": shell or find_chromium(), "args": [OPTIMISE_LATE]}


@contextmanager
def launch_chromium(**options):
    # Imported late: tests/run.py looks for Chromium before Playwright is installed.
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**{"executable_path": find_chromium()} | options)
        try:
            yield browser
        finally:
            browser.close()
