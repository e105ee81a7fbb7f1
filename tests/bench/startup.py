"""Times our start-up against a page that only boots the same Pyodide, unpatched."""

import argparse
import json
import shutil
import statistics
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from hosting import Throttle, serve_like_pages
from playwright.sync_api import sync_playwright

from support.building import ROOT, built_site
from support.chromium import find_chromium

STOCK_PAGE = """<!doctype html><title>Stock Pyodide</title><body><script src="pyodide.js"></script>
<script>loadPyodide().then(() => { document.body.dataset.booted = "yes"; });</script>"""
# Chromium stores compiled code on a second visit, some seconds after the page has settled.
PRIMING_VISITS = 2
TIMED_WARM_VISITS = 3
SETTLE_SECONDS = 3


def write_stock_site(folder):
    shutil.copytree(ROOT / "web/node_modules/pyodide", folder)
    (folder / "index.html").write_text(STOCK_PAGE)
    return folder


def visit(profile, url):
    page = profile.new_page()
    time.sleep(1)
    with page.expect_console_message(lambda line: line.text.startswith("times ")) as logged:
        page.goto(url, wait_until="commit")
    time.sleep(SETTLE_SECONDS)
    page.close()
    return json.loads(logged.value.text.removeprefix("times "))


def visit_from_new_profile(chromium, url, count):
    """Uses a profile on disk: an incognito one keeps neither large files nor compiled code."""
    with (
        tempfile.TemporaryDirectory() as folder,
        chromium.launch_persistent_context(folder, executable_path=find_chromium()) as profile,
    ):
        profile.set_default_timeout(120_000)
        profile.add_init_script(path=Path(__file__).with_name("stopwatch.js"))
        time.sleep(SETTLE_SECONDS)
        return [visit(profile, url) for _ in range(count)]


def measure(chromium, hosts, rounds):
    samples = defaultdict(list)
    for _ in range(rounds):
        for name, host in hosts.items():
            host.throttle = None
            visits = visit_from_new_profile(chromium, host.url, PRIMING_VISITS + TIMED_WARM_VISITS)
            samples["cold", name].append(visits[0])
            samples["warm", name] += visits[PRIMING_VISITS:]
        for name, host in hosts.items():
            host.throttle = Throttle(megabits=10, round_trip=0.04)
            samples["cold, 10 Mbit/s", name] += visit_from_new_profile(chromium, host.url, 1)
    return samples


def report(samples):
    print(f"{'median ms (range)':18}{'stock Pyodide':24}{'first move':32}board on screen")
    for case in ("warm", "cold", "cold, 10 Mbit/s"):
        stock = [visit["engine"] for visit in samples[case, "stock"]]
        row = f"{case:18}{describe(stock):24}"
        for moment in ("engine", "board"):
            ours = [visit[moment] for visit in samples[case, "lucas"]]
            ratio = statistics.median(ours) / statistics.median(stock)
            row += f"{f'{describe(ours)} = {ratio:.2f}':32}"
        print(row.rstrip())


def describe(times):
    return f"{statistics.median(times):.0f} ({min(times):.0f}-{max(times):.0f})"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    with (
        built_site() as site,
        tempfile.TemporaryDirectory() as scratch,
        serve_like_pages(write_stock_site(Path(scratch, "stock"))) as stock,
        serve_like_pages(site) as lucas,
        sync_playwright() as playwright,
    ):
        report(measure(playwright.chromium, {"stock": stock, "lucas": lucas}, rounds))


if __name__ == "__main__":
    main()
