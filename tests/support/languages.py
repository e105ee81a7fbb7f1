"""The languages in web/locales, and a player who speaks one."""

import json
from contextlib import contextmanager

from support.building import ROOT
from support.player import PHONE, seat

LOCALES = ROOT / "web/locales"
LANGUAGES = sorted(path.stem for path in LOCALES.glob("*.json"))
SMALLEST_PHONE = PHONE | {"viewport": {"width": 320, "height": 568}}


def catalogue_of(language):
    return json.loads((LOCALES / f"{language}.json").read_bytes())


@contextmanager
def seat_speaker(browser, url, language, **options):
    """At a running game on the smallest phone, with the language's own court letters."""
    locale = catalogue_of(language)["language.tag"]
    with seat(
        browser, url, SMALLEST_PHONE, {"ownCourts": True}, locale=locale, **options
    ) as player:
        player.visit()
        assert player.page.get_attribute("html", "lang") == language
        yield player
