"""The languages in web/locales, and a player whose browser is set to one."""

import json
from contextlib import contextmanager

from support.building import ROOT
from support.player import PHONE, open_player

LOCALES = ROOT / "web/locales"
LANGUAGES = sorted(path.stem for path in LOCALES.glob("*.json"))
SMALLEST_PHONE = PHONE | {"viewport": {"width": 320, "height": 568}}


def messages_of(language):
    return json.loads((LOCALES / f"{language}.json").read_bytes())


@contextmanager
def open_player_in_language(browser, url, language, **options):
    """A player on the smallest phone, with the language's own letters on the court cards."""
    locale = messages_of(language)["language.tag"]
    with open_player(
        browser, url, SMALLEST_PHONE, {"ownCourts": True}, locale=locale, **options
    ) as player:
        player.visit()
        assert player.page.get_attribute("html", "lang") == language
        yield player
