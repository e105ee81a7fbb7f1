"""lucas.html: the whole game in one file."""

import base64

from .bundles import bundle_page
from .ingredients import Ingredients
from .markup import fill_page, integrity, policy_tag, script_hashes
from .runtime import in_pyodide

SVG = "image/svg+xml"


def build_single_file(ingredients: Ingredients) -> bytes:
    runtime, courts, languages = ingredients.runtime, ingredients.courts, ingredients.languages
    court_urls = {name[:2]: _data_url(SVG, figure) for name, figure in courts.items()}
    bundles = bundle_page(court_urls, single_file=True)
    app, style = bundles["app.js"], bundles["style.css"]
    scripts = {"worker": bundles["worker.js"], "glue": runtime.glue}
    compressed = in_pyodide("compress", scripts | {"interpreter": runtime.interpreter})
    plain = scripts | {
        "interpreter": runtime.interpreter,
        "library": runtime.library,
        "wheel": runtime.wheel,
    }
    parts = {
        name: {
            "url": _data_url("application/gzip", compressed[name])
            if name in compressed
            else _data_url("application/zip", content),
            "size": len(content),
        }
        for name, content in plain.items()
    }
    words = [language.script for language in languages.values()]
    hashes = script_hashes(bundles["early.js"], bundles["preflight.js"], app, *words)
    policy = policy_tag(
        script=f"'wasm-unsafe-eval' {hashes}",
        style=f"'{integrity(style)}'",
        worker="blob:",
        **dict.fromkeys(("connect", "img", "font"), "data:"),
    )
    return fill_page(
        ingredients,
        bundles,
        first=[policy, f"<!--\n{ingredients.notices.replace('-->', '- ->')}-->"],
        head=[
            f'<link rel="icon" href="{_data_url(SVG, ingredients.icons["icon.svg"])}">',
            f"<style>{style.decode()}</style>",
        ],
        languages={
            code: one.describe(script=one.script.decode()) for code, one in languages.items()
        },
        files={"singleFile": True, "app": app.decode(), **parts},
    )


def _data_url(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"
