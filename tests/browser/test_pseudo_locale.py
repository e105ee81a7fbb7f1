"""With every letter of the catalogue swapped for another alphabet's, no Latin word may be left."""

import json
import re
import string

from support.building import build_site, copy_checkout
from support.player import PHONE, open_player
from support.positions import one_slip
from support.screens import screens
from support.serving import serve_site

FULL_WIDTH = {ord(letter): ord(letter) + 0xFEE0 for letter in string.ascii_letters}

LATIN_WORDS = """() => {
  const texts = [document.title, document.querySelector("meta[name=description]").content];
  for (const element of document.querySelectorAll("body *:not(script, noscript, option[lang])")) {
    texts.push(...["aria-label", "aria-valuetext", "title", "alt", "placeholder"].map(
      (name) => element.getAttribute(name)));
    texts.push(...[...element.childNodes].map((node) => node.nodeValue));
    texts.push(...["::before", "::after"].map(
      (part) => getComputedStyle(element, part).content.match(/"(.*)"/)?.[1]));
  }
  return texts.filter((text) => /[a-z]{2}/i.test(text ?? ""));
}"""


def to_full_width(text):
    return text.translate(FULL_WIDTH)


def pseudo_translate(message):
    """Converts the text at even depths of braces. Odd depths hold ICU argument syntax."""
    depth, parts = 0, []
    for part in re.split(r"([{}])", message):
        depth += (part == "{") - (part == "}")
        parts.append(part if depth % 2 else to_full_width(part))
    return "".join(parts)


def build_pseudo_locale(folder):
    catalogue = copy_checkout(folder) / "web/locales/en.json"
    messages = {
        key: pseudo_translate(words) for key, words in json.loads(catalogue.read_bytes()).items()
    }
    # Dates and lists come from the browser, which writes Greek ones with no Latin letter.
    catalogue.write_text(json.dumps(messages | {"language.tag": "el"}))
    return build_site(folder / "dist", folder)


def every_screen(player):
    player.visit()
    yield "a first visit"
    player.follow_position(one_slip())
    for key in "l", "ArrowRight", "ArrowRight", "t", "Space", "Escape", "f", "h", "d":
        player.page.keyboard.press(key)
        player.wait_until_idle()
        yield key
    player.follow_link("#daily=2026-12-25&variant=one-deck")
    yield "a question"
    player.press(to_full_width("Open the link"))
    player.wait_until_idle()
    yield "a daily"
    yield from screens(player)


def test_no_word_on_any_screen_bypasses_the_catalogue(browser, tmp_path):
    with (
        serve_site(build_pseudo_locale(tmp_path)) as host,
        open_player(browser, host.url, PHONE) as player,
    ):
        seen = ((name, player.page.evaluate(LATIN_WORDS)) for name in every_screen(player))
        found = {name: words for name, words in seen if words}
        assert (found, player.console_errors) == ({}, [])
        player.page.evaluate("document.getElementById('end-panel').append('Stray')")
        assert player.page.evaluate(LATIN_WORDS) == ["Stray"]

        player.page.add_init_script("delete window.WebAssembly")
        player.page.reload()
        assert to_full_width("too old") in player.page.inner_text("#failure")
        assert player.page.evaluate(LATIN_WORDS) == []
