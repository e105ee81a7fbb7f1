"""With every letter of the catalogue swapped for another alphabet's, no Latin word may be left."""

import json
import re
import string

from support.building import build_site, copy_checkout
from support.player import PHONE, seat
from support.positions import one_slip
from support.screens import screens
from support.serving import serve_site

WIDE = {ord(letter): ord(letter) + 0xFEE0 for letter in string.ascii_letters}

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


def widened(text):
    return text.translate(WIDE)


def disguised(message):
    """Braces open arguments and their cases by turns, so words lie at even depths."""
    depth, parts = 0, []
    for part in re.split(r"([{}])", message):
        depth += (part == "{") - (part == "}")
        parts.append(part if depth % 2 else widened(part))
    return "".join(parts)


def build_disguised(folder):
    catalogue = copy_checkout(folder) / "web/locales/en.json"
    messages = {key: disguised(words) for key, words in json.loads(catalogue.read_bytes()).items()}
    # Dates and lists come from the browser, which writes Greek ones with no Latin letter.
    catalogue.write_text(json.dumps(messages | {"language.tag": "el"}))
    return build_site(folder / "dist", folder)


def every_screen(player):
    player.visit()
    yield "a first visit"
    player.follow_position(one_slip())
    for key in "l", "ArrowRight", "ArrowRight", "t", "Space", "Escape", "f", "h", "d":
        player.page.keyboard.press(key)
        player.settle()
        yield key
    player.follow("#daily=2026-12-25")
    yield "a question"
    player.press(widened("Open the link"))
    player.settle()
    yield "a daily"
    yield from screens(player)


def test_no_word_on_any_screen_bypasses_the_catalogue(browser, tmp_path):
    with serve_site(build_disguised(tmp_path)) as host, seat(browser, host.url, PHONE) as player:
        seen = ((name, player.page.evaluate(LATIN_WORDS)) for name in every_screen(player))
        found = {name: words for name, words in seen if words}
        assert (found, player.faults) == ({}, [])
        player.page.evaluate("document.getElementById('ending').append('Stray')")
        assert player.page.evaluate(LATIN_WORDS) == ["Stray"]

        player.page.add_init_script("delete window.WebAssembly")
        player.page.reload()
        assert widened("too old") in player.page.inner_text("#failure")
        assert player.page.evaluate(LATIN_WORDS) == []
