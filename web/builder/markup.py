"""Fills in the build's markers in the pages' templates."""

import base64
import hashlib
import html
import json

from .errors import BuildError
from .folders import Files
from .ingredients import Ingredients
from .paths import WEB
from .words import Language


def integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def script_hashes(*scripts: bytes) -> str:
    return " ".join(f"'{integrity(script)}'" for script in scripts)


def policy_tag(**sources: str) -> str:
    """A Content-Security-Policy that forbids all but `sources`, given as `script="'self'"`."""
    allowed = [f"{kind}-src {source}" for kind, source in sources.items()]
    policy = "; ".join(["default-src 'none'", *allowed, "base-uri 'none'", "form-action 'none'"])
    return f'<meta http-equiv="Content-Security-Policy" content="{policy}">'


def tag(element: str, /, **attributes: str) -> str:
    """An element of the head that has no content."""
    written = "".join(f' {name}="{html.escape(value)}"' for name, value in attributes.items())
    return f"<{element}{written}>"


def json_tag(attributes: str, value: object) -> str:
    text = json.dumps(value, separators=(",", ":"), ensure_ascii=False).replace("<", "\\u003c")
    return f"<script {attributes}>{text}</script>"


def fill_template(name: str, language: Language, **fillings: str) -> str:
    template = (WEB / name).read_text("utf-8").replace("{language.code}", language.code)
    page = language.fill(template, html.escape)
    for key, filling in fillings.items():
        marker = f"<!-- build:{key} -->"
        if page.count(marker) != 1:
            raise BuildError(f"web/{name} must hold {marker} exactly once.")
        page = page.replace(marker, filling)
    return page


def fill_page(
    ingredients: Ingredients,
    bundles: Files,
    *,
    first: list[str],
    head: list[str],
    languages: object,
    files: dict[str, object],
) -> bytes:
    """The game's page. js/runtime has a module that reads each of `languages` and `files`.

    The script that chooses the language comes between `first` and `head`, since a script waits
    for any style sheet before it.
    """

    def data(name: str, value: object) -> str:
        return json_tag(f'type="application/json" id="{name}"', value)

    def script(name: str) -> str:
        return f"<script>{bundles[name].decode()}</script>"

    english = ingredients.english
    rules = f' <a href="rules.html">{html.escape(english.messages["rules.heading"])}</a>'
    return fill_template(
        "index.html",
        english,
        head="\n".join([*first, data("languages", languages), script("early.js"), *head]),
        rules="" if files["singleFile"] else rules,
        openings=data("openings", json.loads(ingredients.runtime.openings)),
        scripts=data("build-files", files | {"source": ingredients.source})
        + f"\n{script('preflight.js')}",
    ).encode()
