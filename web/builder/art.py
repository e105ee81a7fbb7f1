"""The pictures that the build makes: court figures, app icons and views of the table."""

import json

from .cache import in_node
from .folders import Files, read_folder
from .ingredients import Ingredients
from .paths import WEB
from .runtime import in_pyodide

LAYOUT = ("layout", "one-row", "two-rows", "columns", "spread", "strips")
# The page's modules that shape the pictures, which are drawn again when one of them changes.
DRAWN_WITH = (
    *(f"board/{name}.js" for name in (*LAYOUT, "faces")),
    "widgets/icons.js",
    "widgets/suits.js",
)


def court_figures() -> Files:
    return in_node("courts.js", {})


def app_icons() -> Files:
    sources = read_folder(WEB / "icons")
    rendered = in_node("icons.js", sources)
    return sources | in_pyodide("write_pngs", rendered)


def table_pictures(ingredients: Ingredients) -> Files:
    """The link preview and the manifest's screenshots, drawn with the page's own layout."""
    english = ingredients.english
    job = {
        "view": json.loads(ingredients.runtime.showpiece),
        "words": {key: english.messages[key] for key in ("page.name", "page.tagline")},
    }
    inputs = ingredients.courts | {"job.json": json.dumps(job).encode()}
    inputs |= {name: (WEB / "js" / name).read_bytes() for name in DRAWN_WITH}
    drawn = in_node("pictures.js", inputs)
    return in_pyodide("write_pngs", drawn)
