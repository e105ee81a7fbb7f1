"""Writes pictures of every screen in one language at 320x568, and lists any clipped text."""

import argparse
import base64
import html
import sys
from pathlib import Path

from support.building import built_site
from support.chromium import launch_chromium, low_cpu_options
from support.languages import LANGUAGES, open_player_in_language
from support.legibility import Size, find_faults_on_all_screens
from support.serving import serve_site

COLUMNS, ROWS = 5, 2
STYLE = "body { margin: 0; font: 14px sans-serif } figure { display: inline-block; margin: 4px }"


def figure(name, picture):
    source = f"data:image/png;base64,{base64.b64encode(picture).decode()}"
    return f'<figure><figcaption>{html.escape(name)}</figcaption><img src="{source}"></figure>'


def write_sheets(browser, figures, stem):
    page = browser.new_page(viewport={"width": 328 * COLUMNS, "height": 568})
    for number, start in enumerate(range(0, len(figures), COLUMNS * ROWS), 1):
        page.set_content(
            f"<style>{STYLE}</style>{''.join(figures[start : start + COLUMNS * ROWS])}"
        )
        page.screenshot(path=f"{stem}-{number}.png", full_page=True)
        print(f"{stem}-{number}.png")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=LANGUAGES)
    parser.add_argument("folder", type=Path)
    args = parser.parse_args()
    figures = []
    with (
        built_site() as site,
        serve_site(site) as host,
        launch_chromium(**low_cpu_options()) as browser,
        open_player_in_language(browser, host.url, args.language) as player,
    ):

        def take_picture(screen):
            figures.append(figure(screen.rpartition(",")[0], player.page.screenshot()))

        faults = find_faults_on_all_screens(player, [Size(320, 568)], on_screen=take_picture)
        write_sheets(browser, figures, args.folder / args.language)
    for screen, found in faults.items():
        print(screen, *found, sep="\n  ")
    print(f"Screens with text that cannot be read: {len(faults)}")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
