"""Finds and launches a real Chromium."""

import os
import shutil
from contextlib import contextmanager

NAMES = ("chromium", "google-chrome", "google-chrome-stable", "chromium-browser", "chrome")
# Tests start Pyodide hundreds of times, and close each page too soon to gain from optimising it.
DELAY_WASM_OPTIMISATION = "--js-flags=--wasm-tiering-budget=1000000000"
# The limit on any wait. It exists only to end a hung test, so a busy machine must never reach it.
HANG_TIMEOUT_SECONDS = 300


def find_chromium():
    """Returns LUCAS_CHROMIUM, or a Chromium on PATH, or None to use Playwright's own."""
    return os.environ.get("LUCAS_CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


def low_cpu_options():
    """Launch options that use less processor time. Benchmarks must not use them."""
    shell = not os.environ.get("LUCAS_CHROMIUM") and shutil.which("chromium-headless-shell")
    return {"executable_path": shell or find_chromium(), "args": [DELAY_WASM_OPTIMISATION]}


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
