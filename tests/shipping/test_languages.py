"""Adding a language as one file, and how languages are chosen, loaded and cached offline."""

import re
import subprocess

import pytest

from support.building import copy_checkout
from support.languages import LANGUAGES, messages_of
from support.page_steps import (
    OFFLINE_READY,
    READY,
    draw_card,
    open_game,
    skip_engine,
    visible_cards,
)
from support.serving import serve_site

# Records every title and Undo label that the page shows, from its first paint.
RECORD_LABELS = """window.labels = new Set();
new MutationObserver(() => {
  const undo = document.querySelector(".tool-undo");
  if (undo) labels.add(`${document.title}: ${undo.textContent}`);
}).observe(document, { subtree: true, childList: true });"""
LANGUAGE_ONCE_DRAWN = "() => document.querySelector('.tool-undo') && document.documentElement.lang"
FILL_STORAGE = "Storage.prototype.setItem = () => { throw new Error('full'); }; 0"


@pytest.fixture
def czech(new_context):
    return new_context(locale="cs-CZ").new_page()


def court_letters(page):
    letters = page.locator("#board .face .index").all_text_contents()
    return {letter for letter in letters if not letter.isdigit()}


def change_setting(page, change):
    page.click(".tool-settings")
    with page.expect_navigation():
        change()
    page.wait_for_function(READY)


def test_one_added_file_is_a_language(czech, next_site):
    page, requested = czech, []
    page.add_init_script(RECORD_LABELS)
    page.on("request", lambda request: requested.extend(re.findall(r"messages-(\w+)", request.url)))
    with serve_site(next_site) as host:
        open_game(page, f"{host.url}#deal=1")
        assert (page.get_attribute("html", "lang"), requested) == ("cs", ["cs"])
        assert page.evaluate("[...labels]") == ["Pasiáns Lucas: Zpět"]
        assert page.get_attribute("link[rel=manifest]", "href") == "manifest-cs.webmanifest"
        draw_card(page)
        cards = draw_card(page)
        assert page.inner_text("#moves") == "2 tahy"
        # One message is missing, and the other is faulty.
        assert page.locator(".tool-redo, .tool-hint").all_text_contents() == ["Redo", "Hint"]
        assert court_letters(page) == set("AJQK")

        change_setting(page, lambda: page.get_by_label("E S F Ř").click())
        assert (court_letters(page), visible_cards(page)) == (set("ESFŘ"), cards)
        page.click(".tool-settings")
        page.evaluate(FILL_STORAGE)
        page.select_option("select", "en")
        assert "would be lost" in page.inner_text("dialog .error-text")
        assert page.input_value("select") == ""

        page.reload()
        page.wait_for_function(OFFLINE_READY)

    def choose_english_by_keys():
        page.focus("select")
        for _ in range(sorted([*LANGUAGES, "cs"]).index("en") + 1):
            page.keyboard.press("ArrowDown")
        page.keyboard.press("Enter")

    change_setting(page, choose_english_by_keys)
    assert (page.inner_text("#moves"), court_letters(page)) == ("2 moves", set("AJQK"))
    assert visible_cards(page) == cards


def test_compiling_an_incomplete_language_gives_a_warning(tmp_path):
    web = copy_checkout(tmp_path) / "web"
    for language in set(LANGUAGES) - {"en"}:
        (web / f"locales/{language}.json").unlink()
    (web / "locales/cs.json").write_text('{"toolbar.undo": "Zpet"}')
    (tmp_path / "out").mkdir()
    command = ["node", web / "builder/node/languages.js", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "messages of cs fall back to English" in done.stderr


def test_a_failure_to_start_is_reported_in_the_language(czech, next_site):
    with serve_site(next_site) as host:
        czech.route("**/messages-*", lambda route: route.abort())
        czech.goto(host.url)
        assert czech.locator("#failure button").inner_text() == "Znovu"
        assert czech.locator(".card").count() == 0
        czech.add_init_script("delete window.WebAssembly")
        czech.reload()
        assert czech.inner_text("#failure") == "Prohlížeč je starý."


def test_every_language_and_its_rules_work_offline_and_the_single_file_has_them(page, site):
    with serve_site(site) as host:
        open_game(page, host.url, offline_ready=True)
    skip_engine(page)
    for language in LANGUAGES:
        messages = messages_of(language)
        page.goto(host.url + ("rules.html" if language == "en" else f"rules-{language}.html"))
        assert page.inner_text("h1") == messages["rules.heading"]
        assert page.evaluate("[...document.images].every((image) => image.naturalWidth)")
        page.click("header .primary")
        for single_file in (False, True):
            if single_file:
                page.goto(f"{(site / 'lucas.html').as_uri()}?lang={language}")
            assert page.wait_for_function(LANGUAGE_ONCE_DRAWN).json_value() == language
            assert page.text_content(".tool-undo") == messages["toolbar.undo"]


@pytest.mark.parametrize(
    ("locale", "first", "column"), [("pt-PT", "D", 3), ("en-GB", "Mon", 2), ("en-US", "Sun", 3)]
)
def test_the_week_starts_as_in_the_players_region(new_context, site_url, locale, first, column):
    with new_context(locale=locale, service_workers="block") as context:
        page = context.new_page()
        page.clock.set_fixed_time("2026-12-15T12:00")
        open_game(page, site_url).click(".tool-calendar")
        assert page.locator(".weekday").first.text_content() == first
        day = page.locator(".calendar button").first
        assert day.evaluate("(day) => day.style.gridColumnStart") == str(column)
