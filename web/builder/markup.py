"""Writes HTML tags, and fills in the pages' templates."""

import base64
import hashlib
import html
import json

from .errors import BuildError
from .folders import Files
from .inputs import SiteInputs
from .languages import Language
from .paths import WEB


def integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def script_hashes(*scripts: bytes) -> str:
    return " ".join(f"'{integrity(script)}'" for script in scripts)


def csp_tag(**sources: str) -> str:
    """A Content-Security-Policy that forbids all but `sources`, given as `script="'self'"`."""
    allowed = [f"{kind}-src {source}" for kind, source in sources.items()]
    policy = "; ".join(["default-src 'none'", *allowed, "base-uri 'none'", "form-action 'none'"])
    return f'<meta http-equiv="Content-Security-Policy" content="{policy}">'


def tag(element: str, /, **attributes: str) -> str:
    """A void element, such as <meta> or <link>."""
    written = "".join(f' {name}="{html.escape(value)}"' for name, value in attributes.items())
    return f"<{element}{written}>"


def json_tag(attributes: str, value: object) -> str:
    text = json.dumps(value, separators=(",", ":"), ensure_ascii=False).replace("<", "\\u003c")
    return f"<script {attributes}>{text}</script>"


def fill_template(name: str, language: Language, **parts: str) -> str:
    """Replaces the template's message keys, and each `<!-- build:KEY -->` with that part."""
    template = (WEB / name).read_text("utf-8").replace("{language.code}", language.code)
    page = language.fill(template, html.escape)
    for key, part in parts.items():
        marker = f"<!-- build:{key} -->"
        if page.count(marker) != 1:
            raise BuildError(f"web/{name} must hold {marker} exactly once.")
        page = page.replace(marker, part)
    return page


def fill_game_page(
    inputs: SiteInputs,
    bundles: Files,
    *,
    head_start: list[str],
    head_end: list[str],
    languages: object,
    files: dict[str, object],
) -> bytes:
    """Returns the game's page. js/runtime/languages.js reads `languages`, and files.js `files`.

    The scripts that start the worker and choose the language come between `head_start` and
    `head_end`. Style sheets belong in `head_end`, since a script waits for any before it.
    """

    def data(name: str, value: object) -> str:
        return json_tag(f'type="application/json" id="{name}"', value)

    def script(name: str) -> str:
        return f"<script>{bundles[name].decode()}</script>"

    about = {"version": inputs.version, "source": inputs.source, "downloads": inputs.downloads}
    early = [
        data("build-files", files | about),
        *([] if files["singleFile"] else [script("early-worker.js")]),
        data("languages", languages),
        script("early-language.js"),
    ]
    english = inputs.english
    rules = f' <a href="rules.html">{html.escape(english.messages["rules.heading"])}</a>'
    return fill_template(
        "index.html",
        english,
        head="\n".join([*head_start, *early, *head_end]),
        rules="" if files["singleFile"] else rules,
        openings=data("openings", json.loads(inputs.runtime.openings)),
        scripts=script("preflight.js"),
    ).encode()
