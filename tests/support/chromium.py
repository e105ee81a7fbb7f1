"""Finds and launches a real Chromium."""

import os
import shutil
from contextlib import contextmanager

NAMES = ("chromium", "google-chrome", "google-chrome-stable", "chromium-browser", "chrome")


def find_chromium():
    """LUCAS_CHROMIUM, or one on PATH. None leaves Playwright to use its own."""
    return os.environ.get("LUCAS_CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


@contextmanager
def launch_chromium():
    # Imported late: tests/run.py looks for Chromium before Playwright is installed.
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        try:
            yield browser
        finally:
            browser.close()
