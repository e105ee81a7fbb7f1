"""No text is clipped on the smallest phone, in any translation. English has tests of its own."""

import pytest

from support.languages import LANGUAGES, seat_speaker
from support.legibility import Size, measure, survey


@pytest.mark.parametrize("language", [code for code in LANGUAGES if code != "en"])
def test_every_screen_can_be_read(browser, site_url, language):
    with seat_speaker(browser, site_url, language) as player:
        welcome_faults, _ = measure(player, Size(320, 568))
        assert welcome_faults == []
        assert survey(player, [Size(320, 568)]) == {}
        assert player.faults == []
