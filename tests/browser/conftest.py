from contextlib import ExitStack

import pytest

from support.player import DESKTOP, seat


@pytest.fixture
def sit(browser, site_url):
    """Seats players at the site, and fails the test if any leaves the console unclean."""
    players = []
    with ExitStack() as stack:

        def new_player(device=DESKTOP, settings=None, **options):
            players.append(
                stack.enter_context(seat(browser, site_url, device, settings, **options))
            )
            return players[-1]

        yield new_player
        assert [fault for player in players for fault in player.faults] == []
