"""The images that the build makes: court figures, app icons and pictures of the table."""

import json

from .cache import run_in_node
from .folders import Files, read_folder
from .inputs import SiteInputs
from .paths import WEB


def court_figures() -> Files:
    return run_in_node("courts.js", {})


def app_icons() -> Files:
    sources = read_folder(WEB / "icons")
    return sources | run_in_node("icons.js", sources)


def table_pictures(inputs: SiteInputs) -> Files:
    """The link preview and the manifest's screenshots, drawn with the page's own layout code."""
    job = {
        "view": json.loads(inputs.runtime.sample_view),
        "messages": {key: inputs.english.messages[key] for key in ("page.name", "page.tagline")},
    }
    files = inputs.courts | {"job.json": json.dumps(job).encode()}
    return run_in_node("pictures.js", files, bundles=("builder/node/page-exports.js",))
