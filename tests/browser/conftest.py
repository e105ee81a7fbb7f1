from contextlib import ExitStack

import pytest

from support.player import DESKTOP, seat
from support.regular import Regular


@pytest.fixture
def sit(browser, site_url):
    """Seats players in fresh profiles, and fails the test if any leaves the console unclean."""
    players = []
    with ExitStack() as stack:

        def new_player(device=DESKTOP, settings=None, **options):
            players.append(
                stack.enter_context(seat(browser, site_url, device, settings, **options))
            )
            return players[-1]

        yield new_player
        assert [fault for player in players for fault in player.faults] == []


@pytest.fixture(scope="session")
def regulars():
    by_touch = {}
    yield by_touch
    for player in by_touch.values():
        player.context.close()


@pytest.fixture
def join(browser, site_url, regulars, request):
    """Like `sit`, but at a page that is already running, which saves starting Python.

    Its records hold other tests' games. A test that reads them, or patches the page, needs `sit`.
    """
    joined, failures = set(), request.session.testsfailed

    def running_player(device=DESKTOP, settings=None, **media):
        touch = device.get("has_touch", False)
        if touch not in regulars:
            regulars[touch] = Regular.arrive(browser, site_url, device)
        joined.add(touch)
        return regulars[touch].start_afresh(device["viewport"], settings, **media)

    yield running_player
    faults = [fault for touch in joined for fault in regulars[touch].faults]
    if faults or request.session.testsfailed > failures:
        for touch in joined:
            regulars.pop(touch).context.close()
    assert faults == []
