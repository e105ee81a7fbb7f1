"""Measures that no text is cut or overprinted, and that the table keeps its size.

`survey(player)` takes one running page through `screens.TOURS`, and every screen through `SIZES`.
"""

from pathlib import Path
from typing import NamedTuple

from support.screens import TOURS, screens

CHECKER = Path(__file__).with_suffix(".js").read_text("utf-8")
FIND_FAULTS = CHECKER[CHECKER.index("function") :]

# The page fits its words in one frame, and the board follows in the same one.
MEASURE = f"""async ([text, smallestCaption]) => {{
  document.documentElement.style.fontSize = `${{text}}%`;
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const {{ x, y, width, height }} = document.getElementById("table").getBoundingClientRect();
  return [({FIND_FAULTS})(smallestCaption), [x, y, width, height]];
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
    text: int = 100

    @property
    def smallest_caption(self):
        """In px. An upright phone is where most people play, so it is held to more."""
        return 11 if self.text == 100 and self.height > self.width else 10

    def __str__(self):
        return f"{self.width}x{self.height} at {self.text}%"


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
    """What cannot be read at this size, and the table's box."""
    player.page.set_viewport_size({"width": size.width, "height": size.height})
    wanted = [size.text, size.smallest_caption]
    faults, table = player.page.evaluate(MEASURE, wanted)
    # Words that have only just come are fitted later in the frame, before they are painted.
    return player.page.evaluate(MEASURE, wanted) if faults else (faults, table)


def survey(player, sizes=SIZES, tours=TOURS, on_screen=None):
    """Faults by screen and size. `on_screen(name)` is called at each, to take a picture."""
    home = Size(**player.page.viewport_size)
    if not on_screen:
        player.page.evaluate(STOP_PAINTING)
    found, tables = {}, {}
    for screen in screens(player, tours):
        for size in sizes:
            faults, table = measure(player, size)
            if tables.setdefault(size, table) != table:
                faults.append(f"the table went from {tables[size]} to {table}")
            if faults:
                found[f"{screen}, {size}"] = faults
            if on_screen:
                on_screen(f"{screen}, {size}")
        measure(player, home)
    player.page.evaluate("document.adoptedStyleSheets = []")
    return found
