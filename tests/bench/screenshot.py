"""Retakes docs/screenshot.png: one game on a desktop and on a phone, with a hint on show."""

import base64

from lucas.players.fair import play_fair
from lucas.rules.deals import deal
from support.building import ROOT
from support.player import PHONE, open_player
from support.timing import bench_player

DEAL, MOVES = 7, 48
HEIGHT = 800
DESKTOP = {"viewport": {"width": 1280, "height": HEIGHT}}
TALL_PHONE = {**PHONE, "viewport": {"width": 390, "height": HEIGHT}}
STYLE = (
    "body { margin: 0; display: flex; gap: 24px; width: max-content } img { border-radius: 12px }"
)


def screenshot_as_html(player):
    player.visit(f"#deal={DEAL}").play(*play_fair(deal(DEAL)).moves[:MOVES])
    player.ask_for_hint()
    player.page.mouse.move(0, 0)
    player.wait_until_idle()
    return (
        f'<img src="data:image/png;base64,{base64.b64encode(player.page.screenshot()).decode()}">'
    )


if __name__ == "__main__":
    with (
        bench_player(DESKTOP) as desktop,
        open_player(desktop.context.browser, desktop.url, TALL_PHONE, color_scheme="dark") as phone,
    ):
        page = desktop.context.browser.new_page()
        page.set_content(
            f"<style>{STYLE}</style>{screenshot_as_html(desktop)}{screenshot_as_html(phone)}"
        )
        page.locator("body").screenshot(path=ROOT / "docs/screenshot.png", omit_background=True)
