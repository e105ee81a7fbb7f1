"""Playing with no server, and updating from one build to the next."""

from support.page_steps import (
    OFFLINE_READY,
    READY,
    draw_card,
    open_game,
    reload_game,
    take_hint,
    visible_cards,
)
from support.serving import SUB_PATH

EDITIONS = """() => [
  window.edition ?? "first",
  getComputedStyle(document.documentElement).getPropertyValue("--edition").trim() || "first",
]"""
LOOK_FOR_UPDATE = """() => {
  window.next = null;
  navigator.serviceWorker.getRegistration().then((registration) => {
    registration.addEventListener("updatefound", () => { window.next = registration.installing; });
    return registration.update();
  });
}"""
RECORD_WHERE_WORKERS_START = """window.workerStarts = [];
window.Worker = class extends Worker {
  constructor(...options) {
    super(...options);
    workerStarts.push(document.body ? "body" : "head");
  }
};"""
CLOSE_WORKER = "() => { setTimeout(() => self.close()); }"


def cache_names(page):
    return page.evaluate("caches.keys()")


def update_button(page):
    return page.get_by_role("button", name="Update now")


def apply_update(page):
    with page.expect_navigation():
        update_button(page).click()
    page.wait_for_function(OFFLINE_READY)


def wheel_of(site):
    return next(site.rglob("*.whl")).relative_to(site).as_posix()


def record_wheel_requests(page):
    fetched = []
    page.on("request", lambda request: request.url.endswith(".whl") and fetched.append(request.url))
    return fetched


def test_after_one_visit_the_game_plays_with_the_server_stopped(page, host):
    open_game(page, host.url, offline_ready=True)
    cards = draw_card(page)
    host.stop()
    for address in ("", "index.html", "?utm_source=mail"):
        open_game(page, host.url + address)
        assert visible_cards(page) == cards
        cards = draw_card(page)
    assert take_hint(page)


def test_the_worker_starts_from_the_head_once_the_game_is_stored(page, host):
    page.add_init_script(RECORD_WHERE_WORKERS_START)
    open_game(page, host.url)
    page.wait_for_function(OFFLINE_READY)
    assert page.evaluate("workerStarts") == ["body"]
    reload_game(page)
    assert page.evaluate("workerStarts") == ["head"]


def test_an_update_waits_then_swaps_everything_and_keeps_the_game(page, host, site, next_site):
    open_game(page, host.url, offline_ready=True)
    cards = draw_card(page)
    wheels = record_wheel_requests(page)
    host.mounts[SUB_PATH] = next_site
    host.requests.clear()

    reload_game(page)
    update_button(page).wait_for()
    assert page.evaluate(EDITIONS) == ["first", "first"]
    runtime = [path for path in host.requests if "pyodide" in path or "stdlib" in path]
    assert runtime == []

    host.stop()
    apply_update(page)
    assert page.evaluate(EDITIONS) == ["next", "next"]
    assert wheels == [host.url + wheel_of(site), host.url + wheel_of(next_site)]
    assert wheel_of(site) != wheel_of(next_site)
    assert visible_cards(page) == cards
    assert len(cache_names(page)) == 1
    draw_card(page)


def test_an_interrupted_update_leaves_the_old_version_working(page, host, site, next_site):
    def inject_fault(handler):
        if not handler.path.endswith("index.html" if fault == "stale page" else ".whl"):
            return False
        if fault != "connection cut":
            handler.send_response(200)
            handler.end_headers()
            handler.wfile.write((site / "index.html").read_bytes())
        return True

    open_game(page, host.url, offline_ready=True)
    cards = draw_card(page)
    host.intercept = inject_fault
    host.mounts[SUB_PATH] = next_site
    for fault in ("connection cut", "wrong bytes", "stale page"):
        page.evaluate(LOOK_FOR_UPDATE)
        page.wait_for_function("() => window.next && next.state !== 'installing'")
        assert page.evaluate("next.state") == "redundant", fault

    host.intercept = lambda handler: True
    reload_game(page)
    assert page.evaluate(EDITIONS) == ["first", "first"]
    assert visible_cards(page) == cards
    assert update_button(page).count() == 0

    host.intercept = lambda handler: False
    reload_game(page)
    apply_update(page)
    assert page.evaluate(EDITIONS) == ["next", "next"]


def test_a_tab_left_on_the_old_version_can_still_restart_its_engine(context, host, next_site):
    old = open_game(context.new_page(), host.url, offline_ready=True)
    new = open_game(context.new_page(), host.url, offline_ready=True)
    host.mounts[SUB_PATH] = next_site
    reload_game(new)
    apply_update(new)
    host.stop()
    with old.expect_worker():
        old.workers[0].evaluate(CLOSE_WORKER)
    draw_card(old)
    assert old.evaluate(EDITIONS) == ["first", "first"]
    apply_update(old)
    assert old.evaluate(EDITIONS) == ["next", "next"]


def test_an_update_keeps_the_caches_of_other_copies_and_other_sites(context, host, site, next_site):
    nested = f"{SUB_PATH}copy/"
    host.mounts[nested] = site
    copy = open_game(context.new_page(), host.origin + nested, offline_ready=True)
    copy.evaluate("caches.open('a blog').then((cache) => cache.put('/post', new Response('hi')))")
    theirs = cache_names(copy)
    copy.close()

    page = open_game(context.new_page(), host.url, offline_ready=True)
    host.mounts[SUB_PATH] = next_site
    reload_game(page)
    apply_update(page)
    assert cache_names(page)[:-1] == theirs

    host.stop()
    open_game(page, host.origin + nested)
    assert page.evaluate(EDITIONS) == ["first", "first"]
    assert page.evaluate("caches.match('/post').then((response) => response.text())") == "hi"


def test_a_neighbour_under_our_path_is_served_and_a_cache_that_it_clears_is_refilled(
    page, host, tmp_path
):
    (tmp_path / "index.html").write_text("<title>Neighbour</title>")
    host.mounts[f"{SUB_PATH}neighbour/"] = tmp_path
    open_game(page, host.url, offline_ready=True)
    page.goto(f"{host.url}neighbour/")
    assert page.title() == "Neighbour"
    page.evaluate("caches.keys().then((names) => Promise.all(names.map((n) => caches.delete(n))))")
    open_game(page, host.url, offline_ready=True)
    host.stop()
    reload_game(page)
    assert draw_card(page)


def test_the_game_plays_where_service_workers_are_missing(page, host):
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    page.goto(host.url)
    page.wait_for_function(READY)
    draw_card(page)
    assert not page.evaluate(OFFLINE_READY)
    assert errors == []
