"""Helpers for the benchmarks that time the page."""

from contextlib import contextmanager
from statistics import median

from support.building import built_site
from support.chromium import launch_chromium
from support.player import DESKTOP, open_player
from support.serving import serve_site


@contextmanager
def bench_player(device=DESKTOP, **options):
    """A player on the real clock, with a site, a server and a browser of its own."""
    with (
        built_site() as site,
        serve_site(site) as host,
        launch_chromium() as browser,
        open_player(browser, host.url, device, fake_clock=False, **options) as player,
    ):
        yield player


def summarise_ms(milliseconds):
    ordered = sorted(milliseconds)
    p95 = ordered[min(len(ordered) - 1, int(0.95 * len(ordered)))]
    return (
        f"median {median(ordered):.1f} ms, p95 {p95:.1f}, max {ordered[-1]:.1f} (n={len(ordered)})"
    )
