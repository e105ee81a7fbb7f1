"""lucas.html: the whole game in one file."""

import base64

from .bundles import bundle_page
from .folders import Files
from .markup import fill_page, integrity, policy_tag
from .runtime import Runtime, in_pyodide

SVG = "image/svg+xml"


def build_single_file(runtime: Runtime, courts: Files, icons: Files, notices: str) -> bytes:
    court_urls = {name[:2]: _data_url(SVG, figure) for name, figure in courts.items()}
    bundles = bundle_page(court_urls, single_file=True)
    app, style, preflight = bundles["app.js"], bundles["style.css"], bundles["preflight.js"]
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
    head = [
        policy_tag(
            script=f"'wasm-unsafe-eval' '{integrity(preflight)}' '{integrity(app)}'",
            style=f"'{integrity(style)}'",
            worker="blob:",
            **dict.fromkeys(("connect", "img", "font"), "data:"),
        ),
        f"<!--\n{notices.replace('-->', '- ->')}-->",
        f'<link rel="icon" href="{_data_url(SVG, icons["icon.svg"])}">',
        f"<style>{style.decode()}</style>",
    ]
    files = {"singleFile": True, "app": app.decode(), **parts}
    return fill_page(
        head=head, openings=runtime.openings, files=files, preflight=preflight
    ).encode()


def _data_url(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"
