"""No text is clipped on the smallest phone, in any translation. English has tests of its own."""

import pytest

from support.languages import LANGUAGES, open_player_in_language
from support.legibility import Size, find_faults_on_all_screens, measure


@pytest.mark.parametrize("language", [code for code in LANGUAGES if code != "en"])
def test_every_screen_can_be_read(browser, site_url, language):
    with open_player_in_language(browser, site_url, language) as player:
        welcome_faults, _ = measure(player, Size(320, 568))
        assert welcome_faults == []
        assert find_faults_on_all_screens(player, [Size(320, 568)]) == {}
        assert player.console_errors == []
