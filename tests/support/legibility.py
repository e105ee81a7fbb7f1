"""Measures that no text is cut or overprinted, and that the table keeps its size.

The page is taken through every screen in `screens.TOURS`, and each screen through `SIZES`.
"""

from pathlib import Path
from typing import NamedTuple

from support.screens import TOURS, screens

CHECKER = Path(__file__).with_suffix(".js").read_text("utf-8")
FIND_FAULTS = CHECKER[CHECKER.index("function") :]

# The page fits its text in one frame, and lays out the board in the same one.
MEASURE = f"""async ([text, minCaptionPx]) => {{
  document.documentElement.style.fontSize = `${{text}}%`;
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const {{ x, y, width, height }} = document.getElementById("table").getBoundingClientRect();
  return [({FIND_FAULTS})(minCaptionPx), [x, y, width, height]];
}}"""

# Measuring needs no pixels, and painting them would be most of the cost.
STOP_PAINTING = """() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("html, dialog, ::backdrop { opacity: 0 } .card > * { display: none }");
  document.adoptedStyleSheets = [sheet];
}"""


class Size(NamedTuple):
    width: int
    height: int
    text_percent: int = 100

    @property
    def min_caption_px(self):
        """Stricter for an upright phone, because most people play on one."""
        return 11 if self.text_percent == 100 and self.height > self.width else 10

    def __str__(self):
        return f"{self.width}x{self.height} at {self.text_percent}%"


SIZES = [
    Size(320, 568),
    Size(320, 568, 200),
    Size(360, 330),
    Size(360, 330, 200),
    Size(667, 375),
    Size(667, 375, 200),
    Size(1024, 700),
    Size(1024, 700, 200),
]


def measure(player, size):
    """Resizes the page, and returns its legibility faults and the table's bounding box."""
    player.page.set_viewport_size({"width": size.width, "height": size.height})
    arguments = [size.text_percent, size.min_caption_px]
    faults, table = player.page.evaluate(MEASURE, arguments)
    # New text is fitted late in its first frame, before it is painted, so measure again.
    return player.page.evaluate(MEASURE, arguments) if faults else (faults, table)


def find_faults_on_all_screens(player, sizes=SIZES, tours=TOURS, on_screen=None):
    """Faults by screen and size. `on_screen(name)` is called at each, to take a picture."""
    original_size = Size(**player.page.viewport_size)
    if not on_screen:
        player.page.evaluate(STOP_PAINTING)
    found, tables = {}, {}
    for screen in screens(player, tours):
        for size in sizes:
            faults, table = measure(player, size)
            docked = player.page.evaluate("document.querySelector('#dock > *')?.classList[0]")
            usual = tables.setdefault((size, docked), table)
            if usual != table:
                faults.append(f"the table went from {usual} to {table}")
            if faults:
                found[f"{screen}, {size}"] = faults
            if on_screen:
                on_screen(f"{screen}, {size}")
        if sizes[-1] != original_size:
            measure(player, original_size)
    player.page.evaluate("document.adoptedStyleSheets = []")
    return found
