"""Builds the site that a web server hosts: everything but lucas.html."""

import hashlib
import json
from pathlib import PurePosixPath

from .bundles import bundle_page, bundle_service_worker
from .cache import fingerprint
from .folders import Files
from .images import table_pictures
from .inputs import SiteInputs
from .languages import Language
from .markup import csp_tag, fill_game_page, integrity, script_hashes, tag
from .paths import WEB
from .rules_pages import build_rules_pages, with_system_theme
from .seo import PREVIEW, game_tags, rules_file_name, sitemap

MANIFEST = "manifest.webmanifest"
OFFLINE_ICONS = ("icon.svg", "icon-192.png")
# The font's other file holds letters that few languages need.
PRELOADED_FONT = "-latin-600-"


class Assets:
    """Files with a content hash in their names, so that no cache can mix two versions."""

    def __init__(self) -> None:
        self.files: Files = {}

    def add(self, name: str, content: bytes) -> str:
        """Adds a file, and returns its URL, relative to the page."""
        digest = hashlib.sha256(content).hexdigest()[:10]
        path = PurePosixPath(name)
        # A wheel's name has a fixed form, so its folder carries the hash.
        hashed = (
            f"{digest}/{name}" if path.suffix == ".whl" else path.with_stem(f"{path.stem}-{digest}")
        )
        self.files[f"assets/{hashed}"] = content
        return f"assets/{hashed}"

    def add_all(self, files: Files) -> dict[str, str]:
        return {name: self.add(name, content) for name, content in files.items()}

    def add_part(self, name: str, content: bytes) -> dict[str, object]:
        """Adds a part of the engine, and returns the `PartFile` that js/runtime reads."""
        return {"url": self.add(name, content), "size": len(content)}


def build_hosted(inputs: SiteInputs) -> Files:
    # The service worker does not cache what only crawlers and install dialogs fetch.
    offline, online_only = Assets(), Assets()
    pictures = table_pictures(inputs)
    online_only.files[PREVIEW] = pictures.pop(PREVIEW)
    if inputs.url:
        online_only.files["sitemap.xml"] = sitemap(inputs.url, inputs.languages.values())
    icons = dict(inputs.icons)
    picture_urls = offline.add_all({name: icons.pop(name) for name in OFFLINE_ICONS})
    picture_urls |= online_only.add_all(icons | pictures)
    offline.files["notices.txt"] = inputs.notices.encode()
    for language in inputs.languages.values():
        offline.files[_manifest_name(language)] = _manifest(language, picture_urls)

    icon_tags = [
        tag("link", rel="icon", href=picture_urls["icon.svg"], type="image/svg+xml"),
        tag("link", rel="apple-touch-icon", href=picture_urls["apple-180.png"]),
    ]
    pages = _build_pages(inputs, offline, icon_tags)
    worker_source = (WEB / "js/runtime/service-worker.js").read_bytes()
    version = fingerprint(offline.files | pages | {"sw.js": worker_source})
    version_tag = tag("meta", name="lucas-version", content=version).encode()
    integrities = {name: integrity(content) for name, content in offline.files.items()}
    return {
        **offline.files,
        **online_only.files,
        **{
            name: page.replace(b"</head>", version_tag + b"</head>", 1)
            for name, page in pages.items()
        },
        "sw.js": bundle_service_worker(version, integrities, sorted(pages)),
    }


def _build_pages(inputs: SiteInputs, assets: Assets, icon_tags: list[str]) -> Files:
    """Returns the game's page and the rules pages, and adds to `assets` all that they load."""
    runtime = inputs.runtime
    courts = {name[:2]: url for name, url in assets.add_all(inputs.courts).items()}
    bundles = bundle_page(courts, single_file=False)
    scripts = {
        name: bundles.pop(name) for name in ("early-worker.js", "early-language.js", "preflight.js")
    }
    style = assets.add("style.css", bundles.pop("style.css"))
    rules_style = assets.add("rules.css", with_system_theme(bundles.pop("rules.css")))
    app = assets.add("app.js", bundles.pop("app.js"))
    files = {
        "singleFile": False,
        "app": app,
        "worker": assets.add_part("worker.js", bundles.pop("worker.js")),
        "glue": assets.add_part("pyodide.asm.js", bundles.pop("glue.js")),
        "interpreter": assets.add_part("pyodide.asm.wasm", runtime.interpreter),
        "library": assets.add_part("python_stdlib.zip", runtime.library),
        "wheel": assets.add_part(runtime.wheel_name, runtime.wheel),
    }
    languages = {
        code: language.describe(
            script=assets.add(f"messages-{code}.js", language.script),
            manifest=_manifest_name(language),
            rules=rules_file_name(language),
        )
        for code, language in inputs.languages.items()
    }
    # What remains is the fonts and images that the styles use, which esbuild has hashed.
    assets.files |= {f"assets/{name}": content for name, content in bundles.items()}
    [font] = (f"assets/{name}" for name in bundles if PRELOADED_FONT in name)
    font_tag = f'<link rel="preload" href="{font}" as="font" type="font/woff2" crossorigin>'

    policy = csp_tag(
        script=f"'self' 'wasm-unsafe-eval' {script_hashes(*scripts.values())}",
        img="'self' data:",
        **dict.fromkeys(("worker", "connect", "style", "font", "manifest"), "'self'"),
    )
    game = fill_game_page(
        inputs,
        scripts,
        head_start=[policy, *game_tags(inputs), tag("link", rel="manifest", href=MANIFEST)],
        head_end=[
            tag("link", rel="stylesheet", href=style),
            f'<link rel="preload" href="{app}" as="script">',
            font_tag,
            *icon_tags,
        ],
        languages=languages,
        files=files,
    )
    rules_head = [tag("link", rel="stylesheet", href=rules_style), font_tag, *icon_tags]
    return {"index.html": game} | build_rules_pages(inputs, courts, rules_head)


def _manifest_name(language: Language) -> str:
    return language.file_name("manifest", ".webmanifest")


def _manifest(language: Language, picture_urls: dict[str, str]) -> bytes:
    template = (WEB / MANIFEST).read_text("utf-8")
    manifest = json.loads(language.fill(template, lambda text: json.dumps(text)[1:-1]))
    for picture in manifest["icons"] + manifest["screenshots"]:
        picture["src"] = picture_urls[picture["src"]]
    return json.dumps(manifest, indent=2, ensure_ascii=False).encode()
