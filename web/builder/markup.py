"""Fills in the build's markers in web/index.html."""

import base64
import hashlib
import html
import json

from .errors import BuildError
from .paths import WEB
from .words import fill_words


def integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def policy_tag(**sources: str) -> str:
    """A Content-Security-Policy that forbids all but `sources`, given as `script="'self'"`."""
    allowed = [f"{kind}-src {source}" for kind, source in sources.items()]
    policy = "; ".join(["default-src 'none'", *allowed, "base-uri 'none'", "form-action 'none'"])
    return f'<meta http-equiv="Content-Security-Policy" content="{policy}">'


def fill_page(*, head: list[str], openings: str, files: object, preflight: bytes) -> str:
    """`files` is what js/runtime/files.js reads."""
    page = fill_words((WEB / "index.html").read_text("utf-8"), html.escape)
    fillings = {
        "head": "\n".join(head),
        "openings": _json_tag("openings", openings),
        "scripts": _json_tag("build-files", json.dumps(files, separators=(",", ":")))
        + f"\n<script>{preflight.decode()}</script>",
    }
    for name, filling in fillings.items():
        marker = f"<!-- build:{name} -->"
        if page.count(marker) != 1:
            raise BuildError(f"web/index.html must hold {marker} exactly once.")
        page = page.replace(marker, filling)
    return page


def _json_tag(name: str, text: str) -> str:
    escaped = text.replace("<", "\\u003c")
    return f'<script type="application/json" id="{name}">{escaped}</script>'
