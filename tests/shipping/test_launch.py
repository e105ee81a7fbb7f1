"""js/runtime, between a stub app and a stub engine: progress, ordering, failures and restarts."""

import json
import re
import shutil
import subprocess
import threading
import zipfile
from pathlib import Path

import pytest

from support.building import ROOT
from support.chromium import HANG_TIMEOUT_SECONDS
from support.serving import serve_site

PROBE = Path(__file__).parent / "probe"
IPAD_AGENT = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/18.0 Safari/605.1.15"
IPHONE_AGENT = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Safari/604.1"
REMEMBER_WORKER = """window.Worker = class extends Worker {
  constructor(...given) { super(...given); window.worker = this; }
}"""
ENDLESS_SEARCH = "def step(work=work):\n work.append(step); return ''\nwork.append(step)"


@pytest.fixture(scope="module")
def probe_site(site, tmp_path_factory):
    """A copy of the built site, with the app and the engine replaced by the stubs in probe/."""
    folder = shutil.copytree(site, tmp_path_factory.mktemp("probe") / "site")
    esbuild = shutil.which("esbuild", path=ROOT / "web/node_modules/.bin")
    app = subprocess.check_output([esbuild, "--bundle", PROBE / "main.js"])
    asset(folder, "app-*.js").write_bytes(app)
    wheel = asset(folder, "*.whl")
    with zipfile.ZipFile(wheel, "w") as archive:
        archive.writestr("lucas/__init__.py", "")
        archive.write(PROBE / "api.py", "lucas/api.py")
    # The page states the size of each part, and the runtime checks it.
    index = folder / "index.html"
    html = index.read_text("utf-8")
    listing = re.search(r'id="build-files">(.*?)</script>', html)[1]
    files = json.loads(listing)
    files["wheel"]["size"] = wheel.stat().st_size
    index.write_text(html.replace(listing, json.dumps(files)), "utf-8")
    return folder


@pytest.fixture
def host(probe_site):
    with serve_site(probe_site) as host:
        yield host


def visit(page, host):
    """Opens the page with its clock paused, so that only the test can trigger the watchdog."""
    page.clock.install(time="2026-01-01")
    page.clock.pause_at("2026-01-02")
    page.add_init_script(REMEMBER_WORKER)
    page.goto(host.url)
    page.wait_for_function("() => window.run")


def start(page, host):
    visit(page, host)
    assert page.evaluate("launch()") == "started"


def run(page, code):
    return page.evaluate("code => run(code)", code)


def run_without_waiting(page, code):
    page.evaluate("code => { window.answer = run(code); }", code)


def answer_with(host, ending, body=None, length=None):
    """Makes the host send `body`, or a 404, for paths with this ending."""

    def intercept(handler):
        if not handler.path.endswith(ending):
            return False
        handler.send_response(404 if body is None else 200)
        handler.send_header("Content-Length", length or len(body or b""))
        handler.end_headers()
        handler.wfile.write(body or b"")
        return True

    host.intercept = intercept


def asset(site, pattern):
    return next((site / "assets").rglob(pattern))


def prefix_worker(page, site, code):
    """Makes the worker run `code` before its own script."""
    path = asset(site, "worker-*.js")
    body = f"{{{code}}}{path.read_text('utf-8')}"
    page.route(
        f"**/{path.name}", lambda route: route.fulfill(body=body, content_type="text/javascript")
    )


def test_progress_rises_events_follow_their_reply_and_calls_get_through_a_search(page, host):
    # The worker starts before `launch`, so hold back its download until the page is listening.
    listening = threading.Event()
    host.intercept = lambda handler: (
        ".wasm" in handler.path and not listening.wait(HANG_TIMEOUT_SECONDS)
    )
    visit(page, host)
    page.evaluate("() => { window.answer = launch(); }")
    listening.set()
    assert page.evaluate("answer") == "started"
    fractions, stages = zip(*page.evaluate("seen.progress"), strict=True)
    assert list(fractions) == sorted(fractions)
    assert fractions[0] < 0.5
    assert fractions[-1] == 1
    assert list(stages) == sorted(stages)
    assert set(stages) == {"download", "start"}

    run(page, "work += [lambda: 'one', lambda: '', lambda: 'two']; reply = 'asked'")
    page.wait_for_function("() => seen.messages.length === 3")
    assert page.evaluate("seen.messages") == ["asked", "one", "two"]
    run(page, ENDLESS_SEARCH)
    assert page.evaluate("Promise.all([1, 2, 3].map(n => run(`reply = ${n}`)))") == ["1", "2", "3"]


DEATHS = {
    "python error in a call": lambda page: run_without_waiting(page, "1 / 0"),
    "python error in a search": lambda page: run_without_waiting(
        page, "work.append(lambda: 1 / 0)"
    ),
    "fatal error": lambda page: run_without_waiting(page, "import os; os.abort()"),
    "closed in mid-search": lambda page: (
        run(page, ENDLESS_SEARCH),
        page.workers[-1].evaluate("() => { setTimeout(() => self.close()); }"),
    ),
    "terminated in mid-call": lambda page: (
        run_without_waiting(page, "while True: pass"),
        page.evaluate("worker.terminate()"),
    ),
}


def test_each_death_is_reported_once_and_the_engine_can_be_restarted(page, host):
    start(page, host)
    for count, (death, cause) in enumerate(DEATHS.items(), 1):
        cause(page)
        page.wait_for_function(f"() => seen.deaths.length >= {count}")
        assert run(page, "pass") == "rejected", death
        if "call" in death:
            assert page.evaluate("answer") == "rejected"
        assert page.evaluate("launch()") == "started"
        assert run(page, "reply = 6 * 7") == "42"
        assert len(page.evaluate("seen.deaths")) == count


def test_stopping_is_not_a_death(page, host):
    start(page, host)
    run_without_waiting(page, "while True: pass")
    page.evaluate("engine.stop()")
    assert page.evaluate("answer") == "rejected"
    page.clock.run_for(60_000)
    assert page.evaluate("seen.deaths") == []


VISIBILITY_CHANGE = "document.dispatchEvent(new Event('visibilitychange'))"


def test_silence_is_death_but_only_while_the_page_is_awake_and_visible(page, host):
    start(page, host)
    page.evaluate("worker.addEventListener('message', () => { window.gotMessage = true; })")
    run(page, "pass")
    page.evaluate("window.gotMessage = false")
    page.clock.run_for(1000)
    page.wait_for_function("() => gotMessage")
    # Once the engine has reported that it is idle, it gets no more pings.
    page.evaluate("worker.postMessage = () => { window.wasPinged = true; }; null")
    page.clock.run_for(60_000)
    assert page.evaluate("[window.wasPinged, seen.deaths]") == [None, []]
    page.evaluate("delete worker.postMessage")
    run_without_waiting(page, "while True: pass")
    page.clock.fast_forward("08:00:00")
    page.evaluate("Object.defineProperty(document, 'hidden', {value: true, configurable: true})")
    page.evaluate(VISIBILITY_CHANGE)
    page.clock.run_for(120_000)
    assert page.evaluate("seen.deaths") == []
    page.evaluate("delete document.hidden")
    page.evaluate(VISIBILITY_CHANGE)
    page.clock.run_for(32_000)
    assert page.evaluate("seen.deaths") == ["no answer for 30 s"]
    assert page.evaluate("answer") == "rejected"


DAMAGES = [
    ("worker-*.js", "missing", "download"),
    ("pyodide.asm-*.js", "missing", "download"),
    ("*.wasm", "missing", "download"),
    ("*.wasm", "cut off", "download"),
    ("*.wasm", "garbled", "webassembly"),
    ("*.zip", "garbled", "engine"),
    ("*.whl", "garbled", "engine"),
]


def test_each_failed_start_names_its_cause_and_can_be_retried(page, host, probe_site):
    for pattern, damage, code in DAMAGES:
        path = asset(probe_site, pattern)
        size = path.stat().st_size
        body = {"missing": None, "cut off": path.read_bytes()[: size // 2], "garbled": b"?" * size}
        answer_with(host, path.name, body[damage], size if damage == "cut off" else None)
        if page.url == "about:blank":
            visit(page, host)
        assert page.evaluate("launch()").startswith(f"{code}: "), (pattern, damage)
    host.intercept = lambda handler: False
    assert page.evaluate("launch()") == "started"
    assert page.evaluate("seen.deaths") == []


def test_wasm_that_cannot_be_instantiated_fails_instead_of_hanging(page, host, probe_site):
    # Pyodide instantiates a small module of its own first, with no imports.
    no_memory = """const real = WebAssembly.instantiate;
      WebAssembly.instantiate = (module, imports) =>
        imports ? Promise.reject(new RangeError("no memory")) : real(module);"""
    prefix_worker(page, probe_site, no_memory)
    visit(page, host)
    assert page.evaluate("launch()") == "webassembly: no memory"


def test_a_download_that_never_ends_times_out(page, host):
    page.route("**/*.{wasm,zip,whl}", lambda route: None)
    visit(page, host)
    page.evaluate("() => { window.answer = launch(); }")
    page.clock.run_for(32_000)
    assert page.evaluate("answer").startswith("stalled: ")


def test_a_host_may_mislabel_the_wasm(page, host, probe_site):
    answer_with(host, ".wasm", asset(probe_site, "*.wasm").read_bytes())
    start(page, host)
    assert run(page, "reply = 6 * 7") == "42"


@pytest.mark.parametrize("touch_points", [0, 5])
def test_pyodide_can_tell_an_ipad_from_a_mac(page, host, probe_site, touch_points):
    mac = "Object.defineProperty(navigator, 'platform', {value: 'MacIntel'});"
    prefix_worker(page, probe_site, mac)
    page.add_init_script(
        f"Object.defineProperty(navigator, 'maxTouchPoints', {{value: {touch_points}}})"
    )
    start(page, host)
    # Zero means that Pyodide has switched off the feature that crashes on iPads.
    pointer = run(page, "import pyodide_js; reply = pyodide_js._module._PyEM_CountArgsPtr")
    assert (pointer == "0") == (touch_points > 1)


def test_advice_on_keeping_storage_is_for_safari(page, host):
    visit(page, host)
    for agent, touch_points, standalone, advised in [
        (IPHONE_AGENT, 5, False, "homeScreen"),
        (IPHONE_AGENT, 5, True, None),
        (IPAD_AGENT, 5, False, "homeScreen"),
        (IPAD_AGENT, 0, False, "dock"),
        ("Mozilla/5.0 (Macintosh) Chrome/140.0 Safari/537.36", 0, False, None),
    ]:
        page.evaluate(
            """(values) => Object.entries(values).forEach(([name, value]) =>
              Object.defineProperty(navigator, name, {value, configurable: true}))""",
            {"userAgent": agent, "maxTouchPoints": touch_points, "standalone": standalone},
        )
        assert page.evaluate("offline.storageAdvice()") == advised


def test_persistence_is_asked_for_and_a_refusal_is_no_error(page, host):
    visit(page, host)
    page.evaluate("() => { navigator.storage.persist = async () => true; }")
    assert page.evaluate("offline.askToPersist()") is True
    page.evaluate("() => { navigator.storage.persist = () => Promise.reject(new Error()); }")
    assert page.evaluate("offline.askToPersist()") is False
