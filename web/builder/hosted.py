"""The site as a web server holds it."""

import hashlib
import json
from pathlib import PurePosixPath

from .bundles import bundle_page, bundle_service_worker
from .cache import fingerprint
from .folders import Files
from .markup import fill_page, integrity, policy_tag
from .paths import WEB
from .runtime import Runtime
from .words import fill_words

MANIFEST = "manifest.webmanifest"


class Assets:
    """Files named by their content, so that no cache can mix two versions."""

    def __init__(self) -> None:
        self.files: Files = {}

    def add(self, name: str, content: bytes) -> str:
        """Returns the file's URL, relative to the page."""
        digest = hashlib.sha256(content).hexdigest()[:10]
        path = PurePosixPath(name)
        # A wheel's name has a fixed form, so its folder carries the hash.
        hashed = (
            f"{digest}/{name}" if path.suffix == ".whl" else path.with_stem(f"{path.stem}-{digest}")
        )
        self.files[f"assets/{hashed}"] = content
        return f"assets/{hashed}"

    def add_part(self, name: str, content: bytes) -> dict[str, object]:
        return {"url": self.add(name, content), "size": len(content)}


def build_hosted(runtime: Runtime, courts: Files, icons: Files, notices: str) -> Files:
    assets = Assets()
    court_urls = {name[:2]: assets.add(name, figure) for name, figure in courts.items()}
    icon_urls = {name: assets.add(name, icon) for name, icon in icons.items()}
    bundles = bundle_page(court_urls, single_file=False)
    preflight = bundles.pop("preflight.js")
    style_url = assets.add("style.css", bundles.pop("style.css"))
    app_url = assets.add("app.js", bundles.pop("app.js"))
    files = {
        "singleFile": False,
        "app": app_url,
        "worker": assets.add_part("worker.js", bundles.pop("worker.js")),
        "glue": assets.add_part("pyodide.asm.js", runtime.glue),
        "interpreter": assets.add_part("pyodide.asm.wasm", runtime.interpreter),
        "library": assets.add_part("python_stdlib.zip", runtime.library),
        "wheel": assets.add_part(runtime.wheel_name, runtime.wheel),
    }
    # What remains is named by the styles, and esbuild has hashed it.
    style_files = {f"assets/{name}": content for name, content in bundles.items()}
    site = assets.files | style_files
    site |= {MANIFEST: _manifest(icon_urls), "notices.txt": notices.encode()}

    head = [
        _policy(preflight),
        f'<link rel="stylesheet" href="{style_url}">',
        f'<link rel="modulepreload" href="{app_url}">',
        *(
            f'<link rel="preload" href="{url}" as="font" type="font/woff2" crossorigin>'
            for url in style_files
            if url.endswith(".woff2")
        ),
        f'<link rel="manifest" href="{MANIFEST}">',
        f'<link rel="icon" href="{icon_urls["icon.svg"]}" type="image/svg+xml">',
        f'<link rel="apple-touch-icon" href="{icon_urls["apple-180.png"]}">',
    ]

    def page(*more_head: str) -> bytes:
        return fill_page(
            head=[*head, *more_head], openings=runtime.openings, files=files, preflight=preflight
        ).encode()

    worker_source = (WEB / "js/runtime/service-worker.js").read_bytes()
    version = fingerprint(site | {"index.html": page(), "sw.js": worker_source})
    integrities = {name: integrity(content) for name, content in site.items()}
    return site | {
        "index.html": page(f'<meta name="lucas-version" content="{version}">'),
        "sw.js": bundle_service_worker(version, integrities),
    }


def _policy(preflight: bytes) -> str:
    return policy_tag(
        script=f"'self' 'wasm-unsafe-eval' '{integrity(preflight)}'",
        img="'self' data:",
        **dict.fromkeys(("worker", "connect", "style", "font", "manifest"), "'self'"),
    )


def _manifest(icon_urls: dict[str, str]) -> bytes:
    template = (WEB / MANIFEST).read_text("utf-8")
    manifest = json.loads(fill_words(template, lambda words: json.dumps(words)[1:-1]))
    for icon in manifest["icons"]:
        icon["src"] = icon_urls[icon["src"]]
    return json.dumps(manifest, indent=2).encode()
