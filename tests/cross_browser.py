"""Plays a short game, takes a hint and reloads offline in real Chromium, Firefox and WebKit.

On Debian it needs: apt-get install chromium-driver firefox-esr webkit2gtk-driver xvfb xauth
Run it as: xvfb-run -a python3 tests/run.py browsers [BROWSER ...]
"""

import argparse
import json
import os
import shutil
import sys
import traceback
from urllib.parse import quote

from selenium import webdriver
from selenium.common import JavascriptException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait

from support.building import built_site
from support.chromium import HANG_TIMEOUT_SECONDS, find_chromium
from support.dev_tools import find_conda_program
from support.page_steps import HINTED_PLACES, OFFLINE_READY, READY
from support.player import READ_TABLE, TOP_CARD_BOX
from support.serving import serve_site

SHORT_GAME = {
    "tableau": [["KS", "QS"], ["KH"], ["KD", "QD"], *[[]] * 10],
    "stock": ["KC", "QH"],
    "foundations": ["QC", "JD", "JH", "JS"],
}
KILL_WORKER = """() => {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function () {
    Worker.prototype.postMessage = post;
    this.terminate();
  };
}"""


def require(program):
    return shutil.which(program) or sys.exit(f"{program} is not on PATH.\n{__doc__}")


def start_chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = find_chromium() or require("chromium")
    options.add_argument("--headless")
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    return webdriver.Chrome(options, webdriver.ChromeService(require("chromedriver")))


def start_firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox") or require("firefox-esr")
    options.add_argument("--headless")
    driver = find_conda_program("geckodriver", "0.37.1") or require("geckodriver")
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


def start_webkit():
    if not os.environ.get("DISPLAY"):
        sys.exit(f"WebKit needs a display.\n{__doc__}")
    service = webdriver.WebKitGTKService(require("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


BROWSERS = {"chromium": start_chromium, "firefox": start_firefox, "webkit": start_webkit}


class Tab:
    def __init__(self, driver):
        self.driver = driver

    def evaluate(self, function, *arguments):
        return self.driver.execute_script(f"return ({function})(...arguments)", *arguments)

    def wait(self, function):
        waiting = WebDriverWait(self.driver, HANG_TIMEOUT_SECONDS, 0.1, [JavascriptException])
        return waiting.until(lambda _: self.evaluate(function), f"waiting for {function}")

    def point(self, place):
        self.wait("() => !document.getAnimations().some((one) => one instanceof CSSTransition)")
        box = self.evaluate(TOP_CARD_BOX, place)
        return round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)

    def move(self, card, source, target, *, drag):
        """Drags or clicks, and waits for the card to arrive."""
        actions = ActionBuilder(self.driver)
        actions.pointer_action.move_to_location(*self.point(source)).pointer_down()
        if drag:
            actions.pointer_action.move_to_location(*self.point(target))
        actions.pointer_action.pointer_up()
        actions.perform()
        self.wait(f"""() => document.querySelector('[data-card="{card}"][data-at^="{target}"]')""")

    def reload(self):
        # WebDriver's own refresh is a hard one in Firefox, which bypasses the service worker.
        self.evaluate("() => { window.isOld = true; setTimeout(() => location.reload()); }")
        self.wait(f"() => !window.isOld && ({READY})()")

    def take_hint(self):
        self.driver.find_element("css selector", '[aria-label="Hint"]').click()
        return self.wait(HINTED_PLACES)


def play(tab, url, cut_network):
    tab.driver.get(f"{url}#position={quote(json.dumps(SHORT_GAME))}")
    tab.wait(READY)
    tab.move("QS", "1", "7", drag=True)
    tab.move("QD", "3", "f", drag=False)
    tab.take_hint()
    table = tab.evaluate(READ_TABLE)

    cut_network()
    tab.reload()
    assert tab.evaluate(READ_TABLE) == table, "the reload lost the game"
    tab.take_hint()
    tab.evaluate(KILL_WORKER)
    tab.move("KC", "stock", "waste", drag=False)
    tab.move("KC", "waste", "f", drag=False)
    tab.move("QH", "stock", "waste", drag=False)
    tab.move("QH", "waste", "f", drag=False)
    tab.wait("() => document.body.dataset.state === 'won'")


def check_hosted(tab, site):
    with serve_site(site) as host:
        play(tab, host.url, cut_network=lambda: (tab.wait(OFFLINE_READY), host.stop()))


def check_single_file(tab, site):
    play(tab, (site / "lucas.html").as_uri(), cut_network=lambda: None)


def check_index_as_file(tab, site):
    tab.driver.get((site / "index.html").as_uri())
    tab.wait("() => document.getElementById('failure').innerText.includes('lucas.html')")


def passes(name, site):
    with BROWSERS[name]() as driver:
        driver.set_window_size(1200, 850)
        for check in (check_hosted, check_single_file, check_index_as_file):
            title = f"{name} {driver.capabilities['browserVersion']}: {check.__name__}"
            try:
                check(Tab(driver), site)
            except Exception:
                print(f"{title} FAILED\n{traceback.format_exc()}")
                return False
            print(f"{title} passed", flush=True)
    return True


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("browsers", nargs="*", metavar="BROWSER", help=", ".join(BROWSERS))
    names = parser.parse_args().browsers or list(BROWSERS)
    if unknown := set(names) - set(BROWSERS):
        parser.error(f"no such browser: {', '.join(unknown)}")
    with built_site() as site:
        results = [passes(name, site) for name in names]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
