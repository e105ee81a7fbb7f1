"""lucas.html: the whole game in one file."""

import base64

from .bundles import bundle_page
from .cache import run_in_pyodide
from .inputs import SiteInputs
from .markup import csp_tag, fill_game_page, integrity, script_hashes

SVG = "image/svg+xml"


def build_single_file(inputs: SiteInputs) -> bytes:
    runtime, courts, languages = inputs.runtime, inputs.courts, inputs.languages
    court_urls = {name[:2]: _data_url(SVG, figure) for name, figure in courts.items()}
    bundles = bundle_page(court_urls, single_file=True)
    app, style = bundles["app.js"], bundles["style.css"]
    scripts = {"worker": bundles["worker.js"], "glue": bundles["glue.js"]}
    compressed = run_in_pyodide("compress.py", scripts | {"interpreter": runtime.interpreter})
    uncompressed = scripts | {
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
        for name, content in uncompressed.items()
    }
    messages = [language.script for language in languages.values()]
    hashes = script_hashes(bundles["early-language.js"], bundles["preflight.js"], app, *messages)
    policy = csp_tag(
        script=f"'wasm-unsafe-eval' {hashes}",
        style=f"'{integrity(style)}'",
        worker="blob:",
        **dict.fromkeys(("connect", "img", "font"), "data:"),
    )
    return fill_game_page(
        inputs,
        bundles,
        head_start=[policy, f"<!--\n{inputs.notices.replace('-->', '- ->')}-->"],
        head_end=[
            f'<link rel="icon" href="{_data_url(SVG, inputs.icons["icon.svg"])}">',
            f"<style>{style.decode()}</style>",
        ],
        languages={
            code: language.describe(script=language.script.decode())
            for code, language in languages.items()
        },
        files={"singleFile": True, "app": app.decode(), **parts},
    )


def _data_url(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"
