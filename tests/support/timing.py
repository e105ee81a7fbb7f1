"""What the page's benchmarks share."""

from contextlib import contextmanager
from statistics import median

from support.building import built_site
from support.chromium import launch_chromium
from support.player import DESKTOP, seat
from support.serving import serve_site


@contextmanager
def bench_player(device=DESKTOP, **options):
    with (
        built_site() as site,
        serve_site(site) as host,
        launch_chromium() as browser,
        seat(browser, host.url, device, **options) as player,
    ):
        yield player


def spread(milliseconds):
    ordered = sorted(milliseconds)
    p95 = ordered[min(len(ordered) - 1, int(0.95 * len(ordered)))]
    return (
        f"median {median(ordered):.1f} ms, p95 {p95:.1f}, most {ordered[-1]:.1f} (n={len(ordered)})"
    )
