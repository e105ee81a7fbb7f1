"""How the real page starts, or says why it cannot."""

import json
import shutil
from urllib.parse import urljoin

import pytest

from support.chromium import HANG_TIMEOUT_SECONDS, find_chromium
from support.page_steps import (
    READY,
    draw_card,
    open_game,
    reload_game,
    skip_engine,
    take_hint,
    visible_cards,
)
from support.site_size import board_files, download_size, first_move_files, hosted_files

LOG_VIOLATIONS = """window.blocked = [];
  addEventListener("securitypolicyviolation", (event) => blocked.push(event.effectiveDirective))"""


def failure_shown(page):
    page.locator("#failure").wait_for()
    assert page.get_attribute("body", "data-state") == "error"
    return page.inner_text("#failure-text")


def record_traffic(context):
    """Returns two lists that fill up: the URLs requested, and the errors logged."""
    urls, errors = [], []
    context.on("request", lambda request: urls.append(request.url))
    context.on("weberror", lambda error: errors.append(str(error.error)))
    context.on("console", lambda line: line.type == "error" and errors.append(line.text))
    return urls, errors


def test_a_game_logs_no_error_and_requests_only_the_sites_own_path(context, page, host):
    urls, errors = record_traffic(context)
    open_game(page, host.url, offline_ready=True)
    draw_card(page)
    take_hint(page)
    assert any(url.endswith(".wasm") for url in urls)
    assert [url for url in urls if not url.startswith((host.url, "data:"))] == []
    assert [path for path in host.requests if not (host.origin + path).startswith(host.url)] == []
    assert errors == []


@pytest.mark.parametrize("name", ["index.html", "lucas.html"])
def test_the_policy_blocks_injected_code_and_other_origins(page, host, name):
    # That the policy blocks nothing in a real game is checked through `record_traffic`.
    skip_engine(page)
    page.add_init_script(LOG_VIOLATIONS)
    page.goto(host.url + name)
    page.locator("[data-card]").first.wait_for()
    assert page.evaluate("blocked") == []
    page.evaluate(
        """(elsewhere) => {
          const script = Object.assign(document.createElement("script"), {text: "window.ran = 1"});
          document.body.append(script);
          fetch(elsewhere).catch(() => {});
        }""",
        host.url.replace("127.0.0.1", "localhost"),
    )
    page.wait_for_function("() => blocked.length === 2")
    assert sorted(page.evaluate("blocked")) == ["connect-src", "script-src-elem"]
    assert page.evaluate("window.ran") is None


def test_lucas_html_plays_alone_from_a_file(context, page, site, tmp_path):
    alone = tmp_path / "my game.html"
    shutil.copy(site / "lucas.html", alone)
    urls, errors = record_traffic(context)
    context.set_offline(True)
    open_game(page, alone.as_uri())
    cards = draw_card(page)
    assert take_hint(page)
    reload_game(page)
    assert visible_cards(page) == cards
    assert {url for url in urls if not url.startswith(("data:", "blob:"))} == {alone.as_uri()}
    assert errors == []


def test_index_html_opened_as_a_file_points_to_lucas_html(page, site):
    page.goto((site / "index.html").as_uri())
    assert "lucas.html" in failure_shown(page)


@pytest.mark.parametrize(
    "remove_feature",
    [
        "delete window.WebAssembly",
        "delete window.HTMLDialogElement",
        "delete Element.prototype.animate",
        "CSS.supports = () => false",
        # Firefox 110 to 120.
        'CSS.supports = (condition) => !condition.includes(":has(")',
        # Safari 16.0 to 16.3.
        """RegExp = new Proxy(RegExp, { construct: (made, [source, flags]) =>
          new made(String(source).includes("(?<=a)") ? "(" : source, flags) })""",
    ],
)
def test_an_old_browser_is_told_so_and_the_app_stays_off(page, host, remove_feature):
    page.add_init_script(remove_feature)
    page.goto(host.url)
    assert "too old" in failure_shown(page)
    assert page.locator("script[src]").count() == 0


@pytest.mark.parametrize("lost", [".wasm", "/app-"])
def test_a_failed_start_says_why_and_the_retry_works(page, host, lost):
    host.intercept = lambda handler: lost in handler.path
    page.goto(host.url)
    assert "could not be downloaded" in failure_shown(page)
    host.intercept = lambda handler: False
    page.get_by_role("button", name="Load again").click()
    page.wait_for_function(READY)
    assert draw_card(page)


def test_a_failed_start_is_not_hidden_by_whatever_waits_for_the_engine(page, host):
    held = []
    page.route("**/*.wasm", lambda route: held.append(route))
    page.goto(host.url)
    for name in ("Hint", "Records"):
        page.get_by_role("button", name=name, exact=True).click()
    assert "The coach is starting" in page.inner_text("#message")
    while not held:
        page.evaluate("new Promise(requestAnimationFrame)")
    held.pop().abort()
    assert "could not be downloaded" in failure_shown(page)
    assert page.locator("dialog").count() == 0
    assert not page.locator("#message").is_visible()
    page.unroute("**/*.wasm")
    page.get_by_role("button", name="Load again").click()
    page.locator('[data-hint="from"]').wait_for()
    assert page.locator("#message").is_visible()


def test_the_board_needs_at_most_200_kb(page, host, site):
    needed = board_files(site)
    assert download_size(needed) <= 200_000
    page.route(lambda url: not url.endswith(tuple(path.name for path in needed)), lambda _: None)
    page.goto(host.url + "index.html", wait_until="commit")
    page.locator("[data-card]").first.wait_for()
    assert sum(map(len, visible_cards(page).values())) == 13 * 3 + 8
    assert page.get_attribute("body", "data-state") == "loading"


def test_the_first_move_needs_at_most_3850_kb(site):
    assert download_size(first_move_files(site)) <= 3_850_000


def test_the_hosted_site_is_at_most_5_mb(site):
    assert download_size(hosted_files(site)) <= 5_000_000


def test_the_app_can_be_installed(browser, host, site, tmp_path):
    # Chromium installs nothing from the incognito contexts that the other tests use.
    with browser.browser_type.launch_persistent_context(
        tmp_path, executable_path=find_chromium()
    ) as profile:
        profile.set_default_timeout(HANG_TIMEOUT_SECONDS * 1000)
        page = profile.new_page()
        skip_engine(page)
        page.goto(host.url)
        result = profile.new_cdp_session(page).send("Page.getInstallabilityErrors")
        assert result["installabilityErrors"] == []
        apple_icon = page.get_attribute("link[rel=apple-touch-icon]", "href")
        icons = json.loads((site / "manifest.webmanifest").read_bytes())["icons"]
        assert "maskable" in [icon.get("purpose") for icon in icons]
        for icon in [*icons, {"src": apple_icon, "sizes": "180x180"}]:
            page.goto(urljoin(host.url, icon["src"]))
            size = "({naturalWidth, naturalHeight}) => `${naturalWidth}x${naturalHeight}`"
            assert page.locator("img").evaluate(size) == icon["sizes"]
