"""What crawlers, link previews and install dialogs read. None of it needs a browser."""

import json
import re
import struct
from datetime import date
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest

from lucas.catalogue import summary
from lucas.rules.variants import VARIANTS
from lucas.stored.links import decode_link
from support.building import run_build
from support.languages import LANGUAGES, messages_of

URL = "https://example.org/games/lucas/"
ENGLISH = messages_of("en")


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.source, self.tags, self.text = path.read_text("utf-8"), [], ""
        self.feed(self.source)

    def handle_starttag(self, tag, attributes):
        self.tags.append({"tag": tag, **dict(attributes)})

    def handle_data(self, data):
        self.text += data

    def values(self, attribute, **wanted):
        return [tag.get(attribute) for tag in self.tags if wanted.items() <= tag.items()]

    def structured_data(self):
        return json.loads(re.search(r'ld\+json">(.*?)</script>', self.source)[1])


def size_of(picture):
    return "{}x{}".format(*struct.unpack_from(">II", picture.read_bytes(), 16))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_rules_page_has_all_of_help_and_no_script(site, language):
    page = Page(site / ("rules.html" if language == "en" else f"rules-{language}.html"))
    messages = messages_of(language)
    only_in_the_game = ("help.title", "help.questions", "help.asPage", "help.translation.correct")
    keys = [key for key in ENGLISH if key.startswith("help.") and key not in only_in_the_game]
    assert [key for key in keys if "{" not in ENGLISH[key] and messages[key] not in page.text] == []
    assert page.values("lang", tag="html") == [language]
    assert page.values("type", tag="script") == ["application/ld+json"]
    for address in filter(None, page.values("href") + page.values("src")):
        assert (site / re.split("[?#]", address)[0]).exists(), address


def test_the_rules_give_the_catalogues_figures_and_links_that_the_engine_reads(site):
    page, found = Page(site / "rules.html"), summary("one-deck")
    assert f"{found['winnable'] / found['deals']:.2%} of the first {found['deals']:,}" in page.text
    links = [link for link in page.values("href", tag="a") if "#daily" in link]
    assert len({str(decode_link(link, date(2026, 1, 1))) for link in links}) == len(VARIANTS)


def test_without_a_url_the_links_are_relative(site):
    page = Page(site / "index.html")
    assert page.values("content", property="og:image") == ["preview.png"]
    assert page.values("content", name="twitter:card") == ["summary_large_image"]
    assert page.values("href", rel="canonical") == []
    assert page.structured_data()["name"] == ENGLISH["page.appName"]
    assert re.search(r'<noscript>.*<a href="rules.html">.*</noscript>', page.source)
    assert not (site / "sitemap.xml").exists()


def test_a_url_gives_absolute_links_and_a_sitemap(next_site):
    rules = {code: f"{URL}rules-{code}.html" for code in [*LANGUAGES, "cs"]}
    rules["en"] = rules["x-default"] = f"{URL}rules.html"
    for name, address in {"index.html": URL, "rules-cs.html": rules["cs"]}.items():
        page = Page(next_site / name)
        assert page.values("href", rel="canonical") == [address] == [page.structured_data()["url"]]
        assert page.values("content", property="og:image") == [f"{URL}preview.png"]
    alternates = (page.values(part, rel="alternate") for part in ("hreflang", "href"))
    assert dict(zip(*alternates, strict=True)) == rules
    assert "https://example.org/code/issues" in page.values("href", tag="a")
    listed = ElementTree.parse(next_site / "sitemap.xml").findall(".//{*}loc")
    assert {entry.text for entry in listed} == {URL, *rules.values()}


@pytest.mark.parametrize(
    "url", ["example.org", "ftp://a.org/", "https://a.org/?b", "", "http://[a", "https://a.org:b/"]
)
def test_a_bad_url_is_refused(url, tmp_path):
    done = run_build("--url", url, "--out", tmp_path)
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [])
    assert "is not an address like" in done.stderr


def test_the_pictures_are_as_declared_and_are_not_stored_offline(site):
    manifest = json.loads((site / "manifest.webmanifest").read_bytes())
    pictures = {one["src"]: one["sizes"] for one in manifest["icons"] + manifest["screenshots"]}
    page = Page(site / "index.html")
    declared = [page.values("content", property=f"og:image:{of}")[0] for of in ("width", "height")]
    pictures["preview.png"] = "x".join(declared)
    assert {name: size_of(site / name) for name in pictures} == pictures
    stored = [name for name in pictures if name in (site / "sw.js").read_text("utf-8")]
    assert stored == [manifest["icons"][0]["src"]]
    assert [one["url"] for one in manifest["shortcuts"]] == ["./#daily=today", "./#puzzle=today"]
